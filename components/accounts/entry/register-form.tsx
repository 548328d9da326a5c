'use client'

import { useForm } from 'react-hook-form'
import { AuthForm } from '@/components/ui/auth-form'
import { EmailField } from '@/components/ui/fields/email-field'
import { requiredField } from '@/components/ui/fields/required-field'
import { useGetIn, type Credentials } from '@/hooks/accounts/use-get-in'
import { emailProblem, passwordProblem } from '@/lib/accounts/account-rules'
import { Captcha } from './captcha'
import { NewPasswordField } from './new-password-field'
import { SocialButtons } from './social-buttons'

export function RegisterForm() {
  const { submit, captchaRef, ...status } = useGetIn('register')
  const { register, handleSubmit, formState } = useForm<Credentials>()
  const { errors } = formState

  return (
    <>
      <AuthForm
        submitLabel="Create account"
        footnote={<Captcha ref={captchaRef} />}
        onSubmit={(event) => void handleSubmit((values) => submit(values))(event)}
        {...status}
      >
        <EmailField error={errors.email?.message} {...register('email', requiredField(emailProblem))} />
        <NewPasswordField
          label="Password"
          error={errors.password?.message}
          {...register('password', requiredField(passwordProblem))}
        />
      </AuthForm>
      <SocialButtons isBusy={status.isLoading} />
    </>
  )
}
