'use client'

import { usePathname } from 'next/navigation'
import { useForm } from 'react-hook-form'
import { Checkbox } from '@/components/ui/checkbox'
import { PasswordField } from '@/components/ui/password-field'
import { TEXT_LINK_STYLE, TextLink } from '@/components/ui/text-link'
import { useSettings } from '@/hooks/app-context'
import { useGetIn, type Credentials } from '@/hooks/session/use-get-in'
import { emailProblem } from '@/lib/account-rules'
import { authRoutes } from '@/lib/auth-routes'
import { routes } from '@/lib/routes'
import { AuthForm } from './auth-form'
import { Captcha } from './captcha'
import { EmailField } from './email-field'
import { LoginEnded } from './login-ended'
import { requiredField } from './required-field'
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
