'use client'

import { useForm } from 'react-hook-form'
import { Checkbox } from '@/components/ui/checkbox'
import { PasswordField } from '@/components/ui/password-field'
import { useGetIn, type Credentials } from '@/hooks/session/use-get-in'
import { emailProblem } from '@/lib/account-rules'
import { AuthForm } from './auth-form'
import { EmailField } from './email-field'
import { requiredField } from './required-field'

export function LoginForm() {
  const { submit, ...status } = useGetIn('POST /api/login')
  const { register, handleSubmit, formState } = useForm<Credentials>()
  const { errors } = formState

  return (
    <AuthForm
      submitLabel="Next"
      onSubmit={(event) => void handleSubmit((values) => submit(values))(event)}
      {...status}
    >
      <EmailField error={errors.email?.message} {...register('email', requiredField(emailProblem))} />
      <PasswordField
        label="Password"
        autoComplete="current-password"
        error={errors.password?.message}
        {...register('password', { required: true })}
      />
      <Checkbox label="Stay signed in" defaultChecked className="-my-2" {...register('remember')} />
    </AuthForm>
  )
}
