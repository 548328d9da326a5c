import { fireEvent, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { useState } from 'react'
import { expect, it } from 'vitest'
import { DigitsField } from '@/components/ui/fields/digits-field'
import { LettersField } from '@/components/ui/fields/letters-field'
import { LineField } from '@/components/ui/fields/line-field'
import { PercentField } from '@/components/ui/fields/percent-field'
import { PhoneField } from '@/components/ui/fields/phone-field'

function Controlled({ Field }) {
  const [value, setValue] = useState('')
  return (
    <Field label="Field" value={value} onChange={(change) => setValue(change?.target?.value ?? change)} />
  )
}

function renderField(Field) {
  render(<Controlled Field={Field} />)
  return { user: userEvent.setup(), input: screen.getByLabelText('Field') }
}

it.each([
  ['0491 570 156', '+61491570156', PhoneField],
  ['+61 (0)491 570 156', '+61491570156', PhoneField],
  ['0011 61 3 5550 1234', '+61355501234', PhoneField],
  ['04915701569', '+61491570156', PhoneField],
  ['ABN 051 824 753 556', '051824753556', DigitsField],
  ['Zoë 2O’Brien-Nguyễn!', 'Zoë O’Brien-Nguyễn', LettersField],
  ['RØDE\u200B 1/4"-20 f/2.8', 'RØDE 1/4"-20 f/2.8', LineField],
  ['150%', '99', PercentField],
])('%s becomes %s when typed, pasted or autofilled', async (given, kept, Field) => {
  const { user, input } = renderField(Field)
  await user.type(input, given)
  expect(input).toHaveValue(kept)

  await user.clear(input)
  await user.paste(given)
  expect(input).toHaveValue(kept)

  await user.clear(input)
  fireEvent.change(input, { target: { value: given } })
  expect(input).toHaveValue(kept)
})

it('a phone field starts with +61, and never turns a foreign number into an Australian one', async () => {
  const { user, input } = renderField(PhoneField)
  await user.click(input)
  expect(input).toHaveValue('+61')
  await user.paste('+64 21 555 0123')
  expect(input).toHaveValue('+61+64215550123')
})

it('keeps the caret in place when a character is dropped', async () => {
  const { user, input } = renderField(LettersField)
  await user.type(input, 'Ze{ArrowLeft}1o')
  expect(input).toHaveValue('Zoe')
})
