'use client'

import { useForm } from 'react-hook-form'
import { PasswordField } from '@/components/ui/password-field'
import { useGetIn, type Credentials } from '@/hooks/session/use-get-in'
import { emailProblem, PASSWORD_MIN_LENGTH, passwordProblem } from '@/lib/account-rules'
import { AuthForm } from './auth-form'
import { EmailField } from './email-field'
import { requiredField } from './required-field'

export function RegisterForm() {
  const { submit, ...status } = useGetIn('POST /api/register')
  const { register, handleSubmit, formState } = useForm<Credentials>()
  const { errors } = formState

  return (
    <AuthForm
      submitLabel="Create account"
      onSubmit={(event) => void handleSubmit((values) => submit(values))(event)}
      {...status}
    >
      <EmailField error={errors.email?.message} {...register('email', requiredField(emailProblem))} />
      <PasswordField
        label="Password"
        autoComplete="new-password"
        hint={`At least ${PASSWORD_MIN_LENGTH} characters, with upper and lower case letters and a number.`}
        error={errors.password?.message}
        {...register('password', requiredField(passwordProblem))}
      />
    </AuthForm>
  )
}
