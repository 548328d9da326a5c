import { TextField, type TextFieldProps } from '@/components/ui/text-field'

export function EmailField(props: Omit<TextFieldProps, 'label'>) {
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
