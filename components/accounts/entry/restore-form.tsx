import { useForm } from 'react-hook-form'
import { AuthForm } from '@/components/ui/auth-form'
import { EmailField } from '@/components/ui/fields/email-field'
import { requiredField } from '@/components/ui/fields/required-field'
import { useCaptcha } from '@/hooks/accounts/use-captcha'
import { useEntryForm } from '@/hooks/accounts/use-entry-form'
import { useApi } from '@/hooks/ui/app-context'
import { emailProblem } from '@/lib/accounts/account-rules'
import { Captcha } from './captcha'

export function RestoreForm({ email, onSent }: { email?: string; onSent: (email: string) => void }) {
  const api = useApi()
  const { captchaRef, withCaptcha } = useCaptcha('restore')
  const { register, handleSubmit, formState } = useForm({ defaultValues: { email: email ?? '' } })
  const { submit, isLoading, refusal } = useEntryForm(async (values: { email: string }) => {
    await api('POST /api/forgot-password', { body: await withCaptcha(values) })
    onSent(values.email)
  })

  return (
    <AuthForm
      submitLabel="Reset"
      isLoading={isLoading}
      refusal={refusal}
      footnote={<Captcha ref={captchaRef} />}
      onSubmit={(event) => void handleSubmit((values) => submit(values))(event)}
    >
      <EmailField
        error={formState.errors.email?.message}
        {...register('email', requiredField(emailProblem))}
      />
    </AuthForm>
  )
}
