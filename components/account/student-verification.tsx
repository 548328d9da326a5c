import { useForm } from 'react-hook-form'
import { requiredField } from '@/components/auth/required-field'
import { EmailField } from '@/components/auth/email-field'
import { useApi } from '@/hooks/app-context'
import { useSendCode } from '@/hooks/session/use-send-code'
import { studentEmailProblem } from '@/lib/trust'
import { NewAddressSteps } from './new-address-steps'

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
