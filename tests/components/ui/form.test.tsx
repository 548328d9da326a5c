import { cleanup, screen, waitFor } from '@testing-library/react'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { TextField } from '@/components/ui/fields/text-field'
import { Form } from '@/components/ui/form'
import { useForm } from '@/hooks/ui/use-form'
import { ApiError } from '@/lib/api/api-error'
import { requiredText, requiredWords } from '@/lib/forms/rules'
import { PROFILE, renderApp } from '../../support/render-app'

afterEach(() => vi.restoreAllMocks())

const schema = z.object({
  title: requiredWords('Give it a title'),
  password: requiredText(),
  hidden: z.string(),
})

function Example({ onSubmit = () => {}, error = null }) {
  const form = useForm({
    schema,
    defaultValues: { title: '', password: '', hidden: '' },
    keep: { name: 'example', fields: ['title'] },
  })
  return (
    <Form {...{ form, onSubmit, error }}>
      <TextField label="Title" {...form.field('title')} />
      <TextField label="Password" {...form.field('password')} />
      <button type="submit">Send</button>
      <button type="button" onClick={() => form.clear()}>
        Clear
      </button>
    </Form>
  )
}

function open(props) {
  cleanup()
  return renderApp(<Example {...props} />, { profile: PROFILE })
}

const field = (label) => screen.getByLabelText(label)
const press = (user, name) => user.click(screen.getByRole('button', { name }))

describe('sending a form', () => {
  it('gives a refusal the focus when nothing else has it', async () => {
    open({ error: new Error('Refused') })
    await waitFor(() => expect(screen.getByRole('alert').parentElement).toHaveFocus())
  })

  it('goes to the first field at fault, and then sends what the schema makes of the values', async () => {
    const onSubmit = vi.fn()
    const { user } = open({ onSubmit })
    await press(user, 'Send')
    expect(await screen.findByRole('alert')).toHaveTextContent('Give it a title')
    expect(field('Title')).toHaveFocus()
    expect(field('Password')).toBeInvalid()

    await user.type(field('Title'), ' Lens ')
    await user.type(field('Password'), 'secret{Enter}')
    await waitFor(() =>
      expect(onSubmit.mock.calls).toEqual([[{ title: 'Lens', password: 'secret', hidden: '' }]]),
    )
  })

  it('shows the server’s reason at the field that it names, until that field changes', async () => {
    const { user, rerender } = open()
    await user.type(field('Title'), 'Lens')
    await user.type(field('Password'), 'secret')
    await press(user, 'Send')
    rerender(<Example error={new ApiError(422, 'Taken', { title: ['Taken'] })} />)
    expect(await screen.findByRole('alert')).toHaveTextContent('Taken')
    expect(field('Title')).toHaveAccessibleDescription('Taken')
    expect(field('Title')).toHaveFocus()

    await user.type(field('Title'), ' cap')
    await waitFor(() => expect(screen.queryByRole('alert')).toBeNull())
  })

  it.each([
    ['a field that is not on the screen', new ApiError(422, 'Refused', { hidden: ['Refused'] })],
    ['a field that the form does not have', new ApiError(422, 'Refused', { other: ['Refused'] })],
    ['no field', new ApiError(409, 'Refused')],
  ])('shows a refusal that names %s above the fields, until the next try', async (_, error) => {
    const { rerender } = open({ error })
    expect(await screen.findByRole('alert')).toHaveTextContent('Refused')
    expect(field('Title')).toBeValid()

    rerender(<Example />)
    expect(screen.queryByRole('alert')).toBeNull()
  })
})

describe('typed work', () => {
  it('is kept only for the named fields, until it is cleared', async () => {
    const writer = open().user
    await writer.type(field('Title'), 'Lens')
    await writer.type(field('Password'), 'secret')
    expect(JSON.stringify({ ...sessionStorage, ...localStorage })).toContain('Lens')
    expect(JSON.stringify({ ...sessionStorage, ...localStorage })).not.toContain('secret')

    const { user } = open()
    expect(field('Title')).toHaveValue('Lens')
    expect(field('Password')).toHaveValue('')

    await press(user, 'Clear')
    expect(field('Title')).toHaveValue('')
    expect(sessionStorage).toHaveLength(0)
  })

  it('lasts as long as the page when the storage is full', async () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError')
    })
    await open().user.type(field('Title'), 'Lens')

    const { user } = open()
    expect(field('Title')).toHaveValue('Lens')
    await press(user, 'Clear')
  })

  it.each(['{', '7', '{"value":{"title":["Lens"]}}'])('is left out when the storage holds %s', (text) => {
    sessionStorage.setItem('unsent:1:example', text)
    open()
    expect(field('Title')).toHaveValue('')
  })
})
