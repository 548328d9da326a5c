import { useForm } from 'react-hook-form'
import { AuthForm } from '@/components/auth/auth-form'
import { NewPasswordField } from '@/components/auth/new-password-field'
import { requiredField } from '@/components/auth/required-field'
import { Dialog } from '@/components/ui/dialog'
import { PasswordField } from '@/components/ui/password-field'
import { TextLink } from '@/components/ui/text-link'
import { useProfile } from '@/hooks/app-context'
import { useChangePassword, type PasswordChange } from '@/hooks/session/use-password'
import { passwordProblem } from '@/lib/account-rules'
import { messageOf } from '@/lib/api/api-error'
import { authRoutes } from '@/lib/auth-routes'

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
