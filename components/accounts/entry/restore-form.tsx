import { z } from 'zod'
import { EmailField } from '@/components/ui/fields/email-field'
import { StackedForm } from '@/components/ui/stacked-form'
import { useCaptcha } from '@/hooks/accounts/use-captcha'
import { useEntryRequest } from '@/hooks/accounts/use-entry-request'
import { useApi } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { emailProblem } from '@/lib/accounts/account-rules'
import { requiredText } from '@/lib/forms/rules'
import { Captcha } from './captcha'

const schema = z.object({ email: requiredText(emailProblem) })

export function RestoreForm({ email = '', onSent }: { email?: string; onSent: (email: string) => void }) {
  const api = useApi()
  const { captchaRef, withCaptcha } = useCaptcha('restore')
  const form = useForm({ schema, defaultValues: { email } })
  const { submit, isPending, error } = useEntryRequest(async (values: { email: string }) => {
    await api('POST /api/forgot-password', { body: await withCaptcha(values) })
    onSent(values.email)
  })

  return (
    <StackedForm
      form={form}
      onSubmit={submit}
      error={error}
      isPending={isPending}
      submitLabel="Reset"
      footnote={<Captcha ref={captchaRef} />}
    >
      <EmailField {...form.field('email')} />
    </StackedForm>
  )
}
