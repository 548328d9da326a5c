import { TextField, type TextFieldProps } from './text-field'

export function EmailField(props: Partial<TextFieldProps>) {
  return (
    <TextField
      label="E-mail"
      type="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  )
}
