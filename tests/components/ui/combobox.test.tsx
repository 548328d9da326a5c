import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { useState } from 'react'
import { describe, expect, it, vi } from 'vitest'
import { Combobox } from '@/components/ui/fields/combobox'

const SUBURBS = ['Carlton', 'Carlton North', 'Carnegie'].map((label, id) => ({ id, label }))

function SuburbForm({ onPick, onSubmit, loading }) {
  const [text, setText] = useState('')
  const options = SUBURBS.filter((suburb) => suburb.label.startsWith(text))
  return (
    <form onSubmit={onSubmit}>
      <Combobox
        label="Suburb"
        emptyText="No suburb found"
        value={text}
        onChange={setText}
        {...{ options, onPick, loading }}
      />
    </form>
  )
}

async function type(keys, { loading = false } = {}) {
  const handlers = { onPick: vi.fn(), onSubmit: vi.fn() }
  render(<SuburbForm {...handlers} loading={loading} />)
  await userEvent.type(screen.getByRole('combobox', { name: 'Suburb' }), keys)
  return handlers
}

describe('Combobox', () => {
  it.each([
    ['{Enter}', 0],
    ['{ArrowDown}{ArrowDown}{Enter}', 1],
    ['{ArrowUp}{Enter}', 2],
  ])('picks with %s and does not submit the form', async (keys, index) => {
    const { onPick, onSubmit } = await type(`Car${keys}`)
    expect(onPick.mock.calls).toEqual([[SUBURBS[index]]])
    expect(onSubmit).not.toHaveBeenCalled()
    expect(screen.queryByRole('listbox')).not.toBeInTheDocument()
  })

  it('keeps its highlight on the same option when newer ones arrive', async () => {
    const onPick = vi.fn()
    const withOptions = (options) => (
      <Combobox label="Suburb" value="Car" onChange={() => {}} {...{ options, onPick }} />
    )
    const { rerender } = render(withOptions(SUBURBS))
    await userEvent.type(screen.getByRole('combobox'), '{ArrowDown}{ArrowDown}')
    const highlighted = screen.getByRole('option', { selected: true }).textContent

    rerender(withOptions([{ id: 9, label: 'Carrum' }, ...SUBURBS]))
    await userEvent.keyboard('{Enter}')
    expect(onPick.mock.calls).toMatchObject([[{ label: highlighted }]])
  })

  it('picks by click and keeps the focus', async () => {
    const { onPick } = await type('Car')
    await userEvent.click(screen.getByRole('option', { name: 'Carnegie' }))
    expect(onPick).toHaveBeenCalledWith(SUBURBS[2])
    expect(screen.getByRole('combobox')).toHaveFocus()
  })

  it('names the highlighted option, and closes on Escape', async () => {
    await type('Car{ArrowDown}')
    const { id } = screen.getByRole('option', { name: 'Carlton', selected: true })
    expect(screen.getByRole('combobox')).toHaveAttribute('aria-activedescendant', id)
    await userEvent.keyboard('{Escape}')
    expect(screen.getByRole('combobox')).toHaveAttribute('aria-expanded', 'false')
  })

  it('picks nothing when the focus leaves a highlighted option', async () => {
    const { onPick } = await type('Car{ArrowDown}{Tab}')
    expect(onPick).not.toHaveBeenCalled()
    expect(screen.queryByRole('listbox')).not.toBeInTheDocument()
  })

  it('leaves Home and End to the caret, and the text to Escape', async () => {
    await type('ar{Home}C{End}l{Escape}{Escape}')
    expect(screen.getByRole('combobox')).toHaveValue('Carl')
  })

  it('says when nothing matches', async () => {
    await type('Zz')
    expect(screen.getByText('No suburb found')).toBeInTheDocument()
  })

  it('does not pick a stale first option while loading', async () => {
    const { onPick } = await type('Car{Enter}', { loading: true })
    expect(onPick).not.toHaveBeenCalled()
  })
})
