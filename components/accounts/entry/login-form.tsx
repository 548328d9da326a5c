'use client'

import { usePathname } from 'next/navigation'
import { z } from 'zod'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { EmailField } from '@/components/ui/fields/email-field'
import { PasswordField } from '@/components/ui/fields/password-field'
import { StackedForm } from '@/components/ui/stacked-form'
import { TEXT_LINK_STYLE, TextLink } from '@/components/ui/text-link'
import { useGetIn } from '@/hooks/accounts/use-get-in'
import { useSettings } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { emailProblem } from '@/lib/accounts/account-rules'
import { requiredText } from '@/lib/forms/rules'
import { authRoutes } from '@/lib/routes/auth-routes'
import { routes } from '@/lib/routes/routes'
import { Captcha } from './captcha'
import { LoginEnded } from './login-ended'
import { SocialButtons } from './social-buttons'

const schema = z.object({
  email: requiredText(emailProblem),
  password: requiredText(),
  remember: z.boolean(),
})

/** Without `onForgot`, "Forgot password?" leads to its page. */
export function LoginForm({ onForgot }: { onForgot?: (email: string) => void }) {
  const { submit, captchaRef, ...status } = useGetIn('login')
  // An empty default would be written over whatever the browser has filled in.
  const form = useForm({ schema, defaultValues: { remember: true } })
  const isElsewhere = usePathname() !== routes.demo
  const offersDemoMembers = useSettings().isDemo && isElsewhere

  return (
    <>
      <StackedForm
        submitLabel="Next"
        footnote={<Captcha ref={captchaRef} />}
        form={form}
        onSubmit={submit}
        {...status}
      >
        {!status.error && <LoginEnded />}
        {offersDemoMembers && (
          <p className="rounded-control bg-sunken px-4 py-3 text-sm text-ink-soft">
            Just looking? <TextLink href={routes.demo}>Be a demo member</TextLink>.
          </p>
        )}
        <EmailField {...form.field('email')} />
        <PasswordField label="Password" autoComplete="current-password" {...form.field('password')} />
        <div className="-my-2 flex flex-wrap items-center justify-between gap-x-3 text-sm">
          <Checkbox label="Stay signed in" defaultChecked {...form.field('remember')} />
          {onForgot ? (
            <button
              type="button"
              disabled={status.isPending}
              className={`${TEXT_LINK_STYLE} py-2`}
              onClick={() => onForgot(form.getValues('email'))}
            >
              Forgot password?
            </button>
          ) : (
            <TextLink href={authRoutes.restorePassword} className="py-2">
              Forgot password?
            </TextLink>
          )}
        </div>
      </StackedForm>
      <SocialButtons isBusy={status.isPending} />
    </>
  )
}
