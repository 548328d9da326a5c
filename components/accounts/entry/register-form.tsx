'use client'

import { z } from 'zod'
import { EmailField } from '@/components/ui/fields/email-field'
import { StackedForm } from '@/components/ui/stacked-form'
import { useGetIn } from '@/hooks/accounts/use-get-in'
import { useForm } from '@/hooks/ui/use-form'
import { emailProblem, passwordProblem } from '@/lib/accounts/account-rules'
import { requiredText } from '@/lib/forms/rules'
import { Captcha } from './captcha'
import { NewPasswordField } from './new-password-field'
import { SocialButtons } from './social-buttons'

const schema = z.object({ email: requiredText(emailProblem), password: requiredText(passwordProblem) })

export function RegisterForm() {
  const { submit, captchaRef, ...status } = useGetIn('register')
  const form = useForm({ schema, defaultValues: { email: '', password: '' } })

  return (
    <>
      <StackedForm
        submitLabel="Create account"
        footnote={<Captcha ref={captchaRef} />}
        form={form}
        onSubmit={submit}
        {...status}
      >
        <EmailField {...form.field('email')} />
        <NewPasswordField label="Password" {...form.field('password')} />
      </StackedForm>
      <SocialButtons isBusy={status.isPending} />
    </>
  )
}
