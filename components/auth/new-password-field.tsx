import { PasswordField } from '@/components/ui/password-field'
import type { TextFieldProps } from '@/components/ui/text-field'
import { PASSWORD_MIN_LENGTH } from '@/lib/account-rules'

export function NewPasswordField(props: Omit<TextFieldProps, 'type' | 'suffix'>) {
  return (
    <PasswordField
      autoComplete="new-password"
      hint={`At least ${PASSWORD_MIN_LENGTH} characters, with upper and lower case letters and a number.`}
      {...props}
    />
  )
}
