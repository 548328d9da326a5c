import { z } from 'zod'
import { PasswordField } from '@/components/ui/fields/password-field'
import { TextField } from '@/components/ui/fields/text-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useCloseAccount } from '@/hooks/accounts/use-close-account'
import { useProfile } from '@/hooks/ui/app-context'
import { useField, useForm } from '@/hooks/ui/use-form'

const schema = z.object({ password: z.string(), email: z.string() })

export function CloseAccountDialog({ hasPassword, onClose }: { hasPassword: boolean; onClose: () => void }) {
  const email = useProfile()?.email
  const form = useForm({ schema, defaultValues: { password: '', email: '' } })
  const proof = useField(form, hasPassword ? 'password' : 'email')
  const closing = useCloseAccount()

  return (
    <FormDialog
      open
      onClose={onClose}
      title="Close your account?"
      description="This cannot be undone."
      submitLabel="Close my account"
      destructive
      form={form}
      onSubmit={closing.mutate}
      disabled={proof.value === ''}
      isPending={closing.isPending || closing.isSuccess}
      error={closing.error}
    >
      <ul className="list-disc space-y-1 pl-5 text-sm">
        <li>Your profile, listings, photos and messages are removed.</li>
        <li>Finished rentals, their payments and the reviews that you wrote stay, without your name.</li>
        <li>If you have been paid, your payout details stay as a tax record.</li>
      </ul>
      {hasPassword ? (
        <PasswordField label="Password" autoComplete="current-password" {...proof} />
      ) : (
        <TextField label="Type your e-mail address to confirm" hint={email} autoComplete="off" {...proof} />
      )}
    </FormDialog>
  )
}
