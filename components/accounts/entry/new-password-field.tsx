import { PasswordField } from '@/components/ui/fields/password-field'
import type { TextFieldProps } from '@/components/ui/fields/text-field'
import { PASSWORD_MIN_LENGTH } from '@/lib/accounts/account-rules'

export function NewPasswordField(props: Omit<TextFieldProps, 'type' | 'suffix'>) {
  return (
    <PasswordField
      autoComplete="new-password"
      hint={`At least ${PASSWORD_MIN_LENGTH} characters, with upper and lower case letters and a number.`}
      {...props}
    />
  )
}
