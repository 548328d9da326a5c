'use client'

import { useState } from 'react'
import { useForm } from 'react-hook-form'
import { AuthForm } from '@/components/ui/auth-form'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { EmailText } from '@/components/ui/email-text'
import { requiredField } from '@/components/ui/fields/required-field'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import { useEntryForm } from '@/hooks/accounts/use-entry-form'
import { useApp, useSetProfile } from '@/hooks/ui/app-context'
import { passwordProblem } from '@/lib/accounts/account-rules'
import { RESET_LINK_MINUTES } from '@/lib/accounts/lifetimes'
import { loadPage } from '@/lib/browser/load-page'
import { authRoutes } from '@/lib/routes/auth-routes'
import { AuthCard } from './auth-card'
import { NewPasswordField } from './new-password-field'

function DeadLink() {
  return (
    <AuthCard
      title="This link no longer works"
      description={`A reset link works once, within ${RESET_LINK_MINUTES} minutes of being sent.`}
    >
      <ButtonLink href={authRoutes.restorePassword} size="lg" fullWidth>
        Get a new link
      </ButtonLink>
    </AuthCard>
  )
}

function Changed() {
  const { cookies } = useApp()
  const [isLeaving, setLeaving] = useState(false)
  function leave() {
    setLeaving(true)
    loadPage(cookies.takeSavedPath())
  }
  return (
    <AuthCard title="Password changed" description="Use it the next time you log in.">
      <Notice tone="success">You are logged in here, and every other device has been logged out.</Notice>
      <Button size="lg" fullWidth className="mt-5" loading={isLeaving} onClick={leave}>
        Continue
      </Button>
    </AuthCard>
  )
}

/** `email` is null when the link is used, expired or made up. */
export function ResetPage({ token, email }: { token: string; email: string | null }) {
  const { api, cookies } = useApp()
  const setProfile = useSetProfile()
  const { register, handleSubmit, formState } = useForm<{ password: string }>()
  const { submit, answer, ...status } = useEntryForm(async (password: string) => {
    const login = await api('POST /api/reset-password', { body: { token, password } })
    cookies.save(login, true)
    setProfile(login.profile)
    return login
  })

  if (answer) return <Changed />
  if (!email) return <DeadLink />
  return (
    <AuthCard
      title="Choose a new password"
      description={
        <>
          For <EmailText>{email}</EmailText>. Saving it logs out your other devices.
        </>
      }
      aside={status.refusal && <TextLink href={authRoutes.restorePassword}>Get a new link</TextLink>}
    >
      <AuthForm
        submitLabel="Save password"
        onSubmit={(event) => void handleSubmit(({ password }) => submit(password))(event)}
        {...status}
      >
        {/* Tells a password manager which account the password is for. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <NewPasswordField
          label="New password"
          error={formState.errors.password?.message}
          {...register('password', requiredField(passwordProblem))}
        />
      </AuthForm>
    </AuthCard>
  )
}
