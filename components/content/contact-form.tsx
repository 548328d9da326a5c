'use client'

import { useForm } from 'react-hook-form'
import { Captcha } from '@/components/accounts/entry/captcha'
import { AuthForm } from '@/components/ui/auth-form'
import { EmailText } from '@/components/ui/email-text'
import { EmailField } from '@/components/ui/fields/email-field'
import { requiredField } from '@/components/ui/fields/required-field'
import { TextArea } from '@/components/ui/fields/text-area'
import { TextField } from '@/components/ui/fields/text-field'
import { Notice } from '@/components/ui/notice'
import { useCaptcha } from '@/hooks/accounts/use-captcha'
import { useApi, useProfile } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import { emailProblem } from '@/lib/accounts/account-rules'
import { messageOf } from '@/lib/api/api-error'
import { LIMITS } from '@/lib/site/limits'

type Enquiry = Record<'name' | 'email' | 'message', string>

const anyText = requiredField(() => null)

export function ContactForm() {
  const api = useApi()
  const profile = useProfile()
  const { captchaRef, withCaptcha } = useCaptcha('contact')
  const send = useSingleMutation({
    mutationFn: async (enquiry: Enquiry) => api('POST /api/contact', { body: await withCaptcha(enquiry) }),
  })
  const defaultValues = profile
    ? { name: `${profile.first_name} ${profile.last_name}`, email: profile.email }
    : {}
  const { register, handleSubmit, formState } = useForm<Enquiry>({ defaultValues })
  const { errors } = formState

  if (send.isSuccess) {
    return (
      <Notice tone="success" title="Message sent">
        We will reply to <EmailText>{send.variables.email}</EmailText>.
      </Notice>
    )
  }
  return (
    <AuthForm
      submitLabel="Send message"
      isLoading={send.isPending}
      refusal={send.error ? messageOf(send.error) : ''}
      footnote={<Captcha ref={captchaRef} />}
      onSubmit={(event) => void handleSubmit((enquiry) => send.mutate(enquiry))(event)}
    >
      <TextField
        label="Name"
        autoComplete="name"
        error={errors.name?.message}
        {...register('name', anyText)}
      />
      <EmailField error={errors.email?.message} {...register('email', requiredField(emailProblem))} />
      <TextArea
        label="Message"
        hint="If it is about a rental, paste the address of its order page."
        rows={7}
        maxLength={LIMITS.messageLength}
        error={errors.message?.message}
        {...register('message', anyText)}
      />
    </AuthForm>
  )
}
