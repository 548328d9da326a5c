import { z } from 'zod'
import { Dialog } from '@/components/ui/dialog'
import { EmailField } from '@/components/ui/fields/email-field'
import { PasswordField } from '@/components/ui/fields/password-field'
import { PhoneField } from '@/components/ui/fields/phone-field'
import { useChangeContact } from '@/hooks/accounts/use-change-contact'
import { useForm } from '@/hooks/ui/use-form'
import { emailProblem } from '@/lib/accounts/account-rules'
import { phoneProblem } from '@/lib/accounts/phone'
import { requiredText } from '@/lib/forms/rules'
import { NewAddressSteps } from './new-address-steps'

const CHANNELS = {
  email: { noun: 'e-mail address', Field: EmailField, problemWith: emailProblem },
  phone: { noun: 'phone number', Field: PhoneField, problemWith: phoneProblem },
}

interface ChangeContactDialogProps {
  channel: keyof typeof CHANNELS
  /** Where the code goes, when it cannot go to the new address or number. */
  codeTo?: string
  onClose: () => void
}

export function ChangeContactDialog({ channel, codeTo, onClose }: ChangeContactDialogProps) {
  const { noun, Field, problemWith } = CHANNELS[channel]
  const sending = useChangeContact(channel)
  const form = useForm({
    schema: z.object({ to: requiredText(problemWith), password: requiredText() }),
    defaultValues: { to: '', password: '' },
  })

  return (
    <Dialog
      open
      onClose={onClose}
      dismissible={!sending.send.isPending}
      title={`Change your ${noun}`}
      description={`The present one stays until you enter the code that we send to ${codeTo ? 'your e-mail address' : 'the new one'}.`}
    >
      <NewAddressSteps
        sending={sending}
        form={form}
        codeTo={codeTo}
        call={`POST /api/settings/${channel}/confirm`}
        confirmLabel={`Change ${noun}`}
        onConfirmed={onClose}
      >
        <Field label={`New ${noun}`} {...form.field('to')} />
        <PasswordField label="Your password" autoComplete="current-password" {...form.field('password')} />
      </NewAddressSteps>
    </Dialog>
  )
}
