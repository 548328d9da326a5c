'use client'

import { z } from 'zod'
import { Captcha } from '@/components/accounts/entry/captcha'
import { EmailText } from '@/components/ui/email-text'
import { EmailField } from '@/components/ui/fields/email-field'
import { TextArea } from '@/components/ui/fields/text-area'
import { TextField } from '@/components/ui/fields/text-field'
import { Notice } from '@/components/ui/notice'
import { StackedForm } from '@/components/ui/stacked-form'
import { useCaptcha } from '@/hooks/accounts/use-captcha'
import { useApi, useProfile } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { emailProblem } from '@/lib/accounts/account-rules'
import { requiredText } from '@/lib/forms/rules'
import { LIMITS } from '@/lib/site/limits'

const schema = z.object({ name: requiredText(), email: requiredText(emailProblem), message: requiredText() })

export function ContactForm() {
  const api = useApi()
  const profile = useProfile()
  const { captchaRef, withCaptcha } = useCaptcha('contact')
  const form = useForm({
    schema,
    defaultValues: {
      name: profile ? `${profile.first_name} ${profile.last_name}` : '',
      email: profile?.email ?? '',
      message: '',
    },
    keep: { name: 'contact', fields: schema.keyof().options },
  })
  const send = useSingleMutation({
    mutationFn: async (enquiry: z.output<typeof schema>) =>
      api('POST /api/contact', { body: await withCaptcha(enquiry) }),
    onSuccess: () => form.clear(),
  })

  if (send.isSuccess) {
    return (
      <Notice tone="success" title="Message sent">
        We will reply to <EmailText>{send.variables.email}</EmailText>.
      </Notice>
    )
  }
  return (
    <StackedForm
      submitLabel="Send message"
      form={form}
      onSubmit={send.mutate}
      error={send.error}
      isPending={send.isPending}
      footnote={<Captcha ref={captchaRef} />}
    >
      <TextField label="Name" autoComplete="name" {...form.field('name')} />
      <EmailField {...form.field('email')} />
      <TextArea
        label="Message"
        hint="If it is about a rental, paste the address of its order page."
        rows={7}
        maxLength={LIMITS.messageLength}
        {...form.field('message')}
      />
    </StackedForm>
  )
}
