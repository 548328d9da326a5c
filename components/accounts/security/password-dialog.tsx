import { useForm } from 'react-hook-form'
import { NewPasswordField } from '@/components/accounts/entry/new-password-field'
import { AuthForm } from '@/components/ui/auth-form'
import { Dialog } from '@/components/ui/dialog'
import { PasswordField } from '@/components/ui/fields/password-field'
import { requiredField } from '@/components/ui/fields/required-field'
import { TextLink } from '@/components/ui/text-link'
import { useChangePassword, type PasswordChange } from '@/hooks/accounts/use-password'
import { useProfile } from '@/hooks/ui/app-context'
import { passwordProblem } from '@/lib/accounts/account-rules'
import { messageOf } from '@/lib/api/api-error'
import { authRoutes } from '@/lib/routes/auth-routes'

export function PasswordDialog({ hasPassword, onClose }: { hasPassword: boolean; onClose: () => void }) {
  const email = useProfile()?.email ?? ''
  const { mutate, isPending, error } = useChangePassword(onClose)
  const { register, handleSubmit, formState } = useForm<PasswordChange>()
  const { errors } = formState

  return (
    <Dialog
      open
      title={hasPassword ? 'Change your password' : 'Set a password'}
      description="Saving it logs out your other devices."
      dismissible={!isPending}
      onClose={onClose}
    >
      <AuthForm
        submitLabel="Save password"
        isLoading={isPending}
        refusal={error ? messageOf(error) : ''}
        footnote={
          hasPassword && (
            <TextLink href={authRoutes.restorePassword} className="self-center text-sm">
              Forgot password?
            </TextLink>
          )
        }
        onSubmit={(event) => void handleSubmit((change) => mutate(change))(event)}
      >
        {/* Tells a password manager which account the password is for. */}
        <input hidden readOnly autoComplete="username" value={email} />
        {hasPassword && (
          <PasswordField
            label="Current password"
            autoComplete="current-password"
            error={errors.current_password?.message}
            {...register('current_password', { required: true })}
          />
        )}
        <NewPasswordField
          label="New password"
          error={errors.password?.message}
          {...register('password', requiredField(passwordProblem))}
        />
      </AuthForm>
    </Dialog>
  )
}
