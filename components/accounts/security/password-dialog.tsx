import { z } from 'zod'
import { NewPasswordField } from '@/components/accounts/entry/new-password-field'
import { Dialog } from '@/components/ui/dialog'
import { PasswordField } from '@/components/ui/fields/password-field'
import { StackedForm } from '@/components/ui/stacked-form'
import { TextLink } from '@/components/ui/text-link'
import { useChangePassword } from '@/hooks/accounts/use-password'
import { useProfile } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { passwordProblem } from '@/lib/accounts/account-rules'
import { requiredText } from '@/lib/forms/rules'
import { authRoutes } from '@/lib/routes/auth-routes'

export function PasswordDialog({ hasPassword, onClose }: { hasPassword: boolean; onClose: () => void }) {
  const email = useProfile()?.email ?? ''
  const { mutate, isPending, error } = useChangePassword(onClose)
  const form = useForm({
    schema: z.object({
      current_password: hasPassword ? requiredText() : z.string(),
      password: requiredText(passwordProblem),
    }),
    defaultValues: { current_password: '', password: '' },
  })

  return (
    <Dialog
      open
      title={hasPassword ? 'Change your password' : 'Set a password'}
      description="Saving it logs out your other devices."
      dismissible={!isPending}
      onClose={onClose}
    >
      <StackedForm
        submitLabel="Save password"
        form={form}
        onSubmit={mutate}
        error={error}
        isPending={isPending}
        footnote={
          hasPassword && (
            <TextLink href={authRoutes.restorePassword} className="self-center text-sm">
              Forgot password?
            </TextLink>
          )
        }
      >
        {/* Tells a password manager which account the password is for. */}
        <input hidden readOnly autoComplete="username" value={email} />
        {hasPassword && (
          <PasswordField
            label="Current password"
            autoComplete="current-password"
            {...form.field('current_password')}
          />
        )}
        <NewPasswordField label="New password" {...form.field('password')} />
      </StackedForm>
    </Dialog>
  )
}
