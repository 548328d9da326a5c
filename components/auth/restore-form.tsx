import { useForm } from 'react-hook-form'
import { useApi } from '@/hooks/app-context'
import { useCaptcha } from '@/hooks/session/use-captcha'
import { useEntryForm } from '@/hooks/session/use-entry-form'
import { emailProblem } from '@/lib/account-rules'
import { AuthForm } from './auth-form'
import { Captcha } from './captcha'
import { EmailField } from './email-field'
import { requiredField } from './required-field'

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
