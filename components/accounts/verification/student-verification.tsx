import { useForm } from 'react-hook-form'
import { NewAddressSteps } from '@/components/accounts/security/new-address-steps'
import { EmailField } from '@/components/ui/fields/email-field'
import { requiredField } from '@/components/ui/fields/required-field'
import { useSendCode } from '@/hooks/accounts/use-send-code'
import { useApi } from '@/hooks/ui/app-context'
import { studentEmailProblem } from '@/lib/accounts/trust'

export function StudentVerification({ onConfirmed }: { onConfirmed: () => void }) {
  const api = useApi()
  const { register, handleSubmit, formState } = useForm<{ to: string }>()
  const sending = useSendCode(({ to }: { to: string }) =>
    api('POST /api/verify/student/send', { body: { email: to } }),
  )

  return (
    <NewAddressSteps
      sending={sending}
      onSubmit={(event) => void handleSubmit((request) => sending.send.mutate(request))(event)}
      call="POST /api/verify/student"
      confirmLabel="Verify student status"
      onConfirmed={onConfirmed}
    >
      <EmailField
        label="Student e-mail"
        autoFocus
        hint="It ends in .edu.au. You still log in with your usual address."
        error={formState.errors.to?.message}
        {...register('to', requiredField(studentEmailProblem))}
      />
    </NewAddressSteps>
  )
}
