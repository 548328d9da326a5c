import { z } from 'zod'
import { NewAddressSteps } from '@/components/accounts/security/new-address-steps'
import { EmailField } from '@/components/ui/fields/email-field'
import { useSendCode } from '@/hooks/accounts/use-send-code'
import { useApi } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { studentEmailProblem } from '@/lib/accounts/trust'
import { requiredText } from '@/lib/forms/rules'

const schema = z.object({ to: requiredText(studentEmailProblem) })

export function StudentVerification({ onConfirmed }: { onConfirmed: () => void }) {
  const api = useApi()
  const form = useForm({ schema, defaultValues: { to: '' } })
  const sending = useSendCode(({ to }: { to: string }) =>
    api('POST /api/verify/student/send', { body: { email: to } }),
  )

  return (
    <NewAddressSteps
      sending={sending}
      form={form}
      call="POST /api/verify/student"
      confirmLabel="Verify student status"
      onConfirmed={onConfirmed}
    >
      <EmailField
        label="Student e-mail"
        autoFocus
        hint="It ends in .edu.au. You still log in with your usual address."
        {...form.field('to')}
      />
    </NewAddressSteps>
  )
}
