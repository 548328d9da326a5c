'use client'

import { usePathname } from 'next/navigation'
import { useForm } from 'react-hook-form'
import { AuthForm } from '@/components/ui/auth-form'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { EmailField } from '@/components/ui/fields/email-field'
import { PasswordField } from '@/components/ui/fields/password-field'
import { requiredField } from '@/components/ui/fields/required-field'
import { TEXT_LINK_STYLE, TextLink } from '@/components/ui/text-link'
import { useGetIn, type Credentials } from '@/hooks/accounts/use-get-in'
import { useSettings } from '@/hooks/ui/app-context'
import { emailProblem } from '@/lib/accounts/account-rules'
import { authRoutes } from '@/lib/routes/auth-routes'
import { routes } from '@/lib/routes/routes'
import { Captcha } from './captcha'
import { LoginEnded } from './login-ended'
import { SocialButtons } from './social-buttons'

/** Without `onForgot`, "Forgot password?" leads to its page. */
export function LoginForm({ onForgot }: { onForgot?: (email: string) => void }) {
  const { submit, captchaRef, ...status } = useGetIn('login')
  const { register, handleSubmit, getValues, formState } = useForm<Credentials>()
  const { errors } = formState
  const isElsewhere = usePathname() !== routes.demo
  const offersDemoMembers = useSettings().isDemo && isElsewhere

  return (
    <>
      <AuthForm
        submitLabel="Next"
        footnote={<Captcha ref={captchaRef} />}
        onSubmit={(event) => void handleSubmit((values) => submit(values))(event)}
        {...status}
      >
        {!status.refusal && <LoginEnded />}
        {offersDemoMembers && (
          <p className="rounded-control bg-sunken px-4 py-3 text-sm text-ink-soft">
            Just looking? <TextLink href={routes.demo}>Be a demo member</TextLink>.
          </p>
        )}
        <EmailField error={errors.email?.message} {...register('email', requiredField(emailProblem))} />
        <PasswordField
          label="Password"
          autoComplete="current-password"
          error={errors.password?.message}
          {...register('password', { required: true })}
        />
        <div className="-my-2 flex flex-wrap items-center justify-between gap-x-3 text-sm">
          <Checkbox label="Stay signed in" defaultChecked {...register('remember')} />
          {onForgot ? (
            <button
              type="button"
              disabled={status.isLoading}
              className={`${TEXT_LINK_STYLE} py-2`}
              onClick={() => onForgot(getValues('email'))}
            >
              Forgot password?
            </button>
          ) : (
            <TextLink href={authRoutes.restorePassword} className="py-2">
              Forgot password?
            </TextLink>
          )}
        </div>
      </AuthForm>
      <SocialButtons isBusy={status.isLoading} />
    </>
  )
}
