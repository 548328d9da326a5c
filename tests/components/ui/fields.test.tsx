import { render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { useState } from 'react'
import { useForm } from 'react-hook-form'
import { describe, expect, it, vi } from 'vitest'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { ChoiceCards } from '@/components/ui/fields/choice-cards'
import { NumberField } from '@/components/ui/fields/number-field'
import { PasswordField } from '@/components/ui/fields/password-field'
import { TextField } from '@/components/ui/fields/text-field'

function Price({ max }) {
  const [value, setValue] = useState(null)
  return <NumberField label="Price" value={value} onChange={setValue} max={max} />
}

describe('TextField', () => {
  it('is described by its error and hint', () => {
    render(<TextField label="E-mail" hint="For receipts" error="Email is not valid" />)
    expect(screen.getByLabelText('E-mail')).toBeInvalid()
    expect(screen.getByLabelText('E-mail')).toHaveAccessibleDescription('Email is not valid For receipts')
  })

  it.each([true, ''])('shows the error state without text for %j', (error) => {
    render(<TextField label="E-mail" error={error} />)
    expect(screen.getByLabelText('E-mail')).toBeInvalid()
    expect(screen.queryByRole('alert')).not.toBeInTheDocument()
  })
})

describe('NumberField', () => {
  it.each([
    ['-1a2e', undefined, '12'],
    ['0', undefined, '0'],
    ['5{Backspace}', undefined, ''],
    ['999999', undefined, '100000'],
    ['150', 99, '99'],
  ])('reads the keys %s with a maximum of %s as "%s"', async (keys, max, shown) => {
    render(<Price max={max} />)
    await userEvent.type(screen.getByLabelText('Price'), keys)
    expect(screen.getByLabelText('Price')).toHaveValue(shown)
  })

  it('reads a pasted amount as whole dollars', async () => {
    render(<Price />)
    await userEvent.tab()
    await userEvent.paste('$1,200.00')
    expect(screen.getByLabelText('Price')).toHaveValue('1200')
  })

  it.each([
    ['49.95', '49'],
    ['49.9{Backspace}5', '45'],
  ])('never runs typed cents into the dollars: %s', async (keys, shown) => {
    render(<Price />)
    await userEvent.type(screen.getByLabelText('Price'), keys)
    expect(screen.getByLabelText('Price')).toHaveValue(shown)
  })
})

describe('PasswordField', () => {
  it('shows and hides the password', async () => {
    render(<PasswordField label="Password" />)
    await userEvent.click(screen.getByRole('button', { name: 'Show password' }))
    expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'text')
    await userEvent.click(screen.getByRole('button', { name: 'Hide password' }))
    expect(screen.getByLabelText('Password')).toHaveAttribute('type', 'password')
  })
})

it('fields register with react-hook-form', async () => {
  const onSubmit = vi.fn()
  function Form() {
    const { register, handleSubmit } = useForm({ defaultValues: { password: '', stay: false, kind: 'gear' } })
    const kinds = ['gear', 'studio'].map((kind) => ({ value: kind, label: kind }))
    return (
      <form onSubmit={handleSubmit((values) => onSubmit(values))}>
        <PasswordField label="Password" {...register('password')} />
        <Checkbox label="Stay signed in" {...register('stay')} />
        <ChoiceCards label="Kind" options={kinds} {...register('kind')} />
        <button>Save</button>
      </form>
    )
  }
  render(<Form />)
  expect(screen.getByRole('radio', { name: 'gear' })).toBeChecked()
  await userEvent.type(screen.getByLabelText('Password'), 'Shutter250')
  await userEvent.click(screen.getByRole('checkbox', { name: 'Stay signed in' }))
  await userEvent.click(screen.getByRole('radio', { name: 'studio' }))
  await userEvent.click(screen.getByRole('button', { name: 'Save' }))
  expect(onSubmit).toHaveBeenCalledWith({ password: 'Shutter250', stay: true, kind: 'studio' })
})
