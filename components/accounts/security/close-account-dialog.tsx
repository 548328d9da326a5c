import { useState, type ChangeEvent } from 'react'
import { PasswordField } from '@/components/ui/fields/password-field'
import { TextField } from '@/components/ui/fields/text-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useCloseAccount } from '@/hooks/accounts/use-close-account'
import { useProfile } from '@/hooks/ui/app-context'

export function CloseAccountDialog({ hasPassword, onClose }: { hasPassword: boolean; onClose: () => void }) {
  const email = useProfile()?.email
  const [typed, setTyped] = useState('')
  const closing = useCloseAccount()
  const entry = {
    value: typed,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setTyped(target.value),
  }

  return (
    <FormDialog
      open
      onClose={onClose}
      title="Close your account?"
      description="This cannot be undone."
      submitLabel="Close my account"
      destructive
      onSubmit={() => closing.mutate(hasPassword ? { password: typed } : { email: typed })}
      disabled={typed === ''}
      isPending={closing.isPending || closing.isSuccess}
      error={closing.error}
    >
      <ul className="list-disc space-y-1 pl-5 text-sm">
        <li>Your profile, listings, photos and messages are removed.</li>
        <li>Finished rentals, their payments and the reviews that you wrote stay, without your name.</li>
        <li>If you have been paid, your payout details stay as a tax record.</li>
      </ul>
      {hasPassword ? (
        <PasswordField label="Password" autoComplete="current-password" {...entry} />
      ) : (
        <TextField label="Type your e-mail address to confirm" hint={email} autoComplete="off" {...entry} />
      )}
    </FormDialog>
  )
}
