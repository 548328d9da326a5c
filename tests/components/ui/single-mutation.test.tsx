import { act, screen } from '@testing-library/react'
import { afterEach, expect, it, vi } from 'vitest'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { renderApp } from '@/tests/support/render-app'

afterEach(() => vi.useRealTimers())

function Sender({ send }) {
  const { mutate, status } = useSingleMutation({ mutationFn: send })
  return <button onClick={() => mutate()}>{status}</button>
}

it('ignores a second press until the screen has heard of the first, however quick the answer', async () => {
  vi.useFakeTimers()
  const send = vi.fn(async () => {})
  renderApp(<Sender send={send} />)
  const press = () => act(async () => screen.getByRole('button').click())

  await press()
  await press()
  expect(send).toHaveBeenCalledOnce()

  await act(() => vi.runOnlyPendingTimersAsync())
  expect(screen.getByRole('button')).toHaveTextContent('success')
  await press()
  expect(send).toHaveBeenCalledTimes(2)
})
