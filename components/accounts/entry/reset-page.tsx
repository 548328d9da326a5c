'use client'

import { useState } from 'react'
import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { ButtonLink } from '@/components/ui/button-link'
import { EmailText } from '@/components/ui/email-text'
import { NarrowPage } from '@/components/ui/narrow-page'
import { Notice } from '@/components/ui/notice'
import { StackedForm } from '@/components/ui/stacked-form'
import { TextLink } from '@/components/ui/text-link'
import { useEntryRequest } from '@/hooks/accounts/use-entry-request'
import { useApp, useSetProfile } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { passwordProblem } from '@/lib/accounts/account-rules'
import { RESET_LINK_MINUTES } from '@/lib/accounts/lifetimes'
import { loadPage } from '@/lib/browser/load-page'
import { requiredText } from '@/lib/forms/rules'
import { authRoutes } from '@/lib/routes/auth-routes'
import { NewPasswordField } from './new-password-field'

const schema = z.object({ password: requiredText(passwordProblem) })

function DeadLink() {
  return (
    <NarrowPage
      title="This link no longer works"
      description={`A reset link works once, within ${RESET_LINK_MINUTES} minutes of being sent.`}
    >
      <ButtonLink href={authRoutes.restorePassword} size="lg" fullWidth>
        Get a new link
      </ButtonLink>
    </NarrowPage>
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
    <NarrowPage title="Password changed" description="Use it the next time you log in.">
      <Notice tone="success">You are logged in here, and every other device has been logged out.</Notice>
      <Button size="lg" fullWidth className="mt-5" loading={isLeaving} onClick={leave}>
        Continue
      </Button>
    </NarrowPage>
  )
}

/** `email` is null when the link is used, expired or made up. */
export function ResetPage({ token, email }: { token: string; email: string | null }) {
  const { api, cookies } = useApp()
  const setProfile = useSetProfile()
  const form = useForm({ schema, defaultValues: { password: '' } })
  const { submit, answer, ...status } = useEntryRequest(async ({ password }: { password: string }) => {
    const login = await api('POST /api/reset-password', { body: { token, password } })
    cookies.save(login, true)
    setProfile(login.profile)
    return login
  })

  if (answer) return <Changed />
  if (!email) return <DeadLink />
  return (
    <NarrowPage
      title="Choose a new password"
      description={
        <>
          For <EmailText>{email}</EmailText>. Saving it logs out your other devices.
        </>
      }
      aside={status.error && <TextLink href={authRoutes.restorePassword}>Get a new link</TextLink>}
    >
      <StackedForm submitLabel="Save password" form={form} onSubmit={submit} {...status}>
        {/* Tells a password manager which account the password is for. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <NewPasswordField label="New password" {...form.field('password')} />
      </StackedForm>
    </NarrowPage>
  )
}
