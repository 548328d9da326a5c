'use client'

import { useEffect, useState } from 'react'
import { EmailVerification } from '@/components/accounts/verification/email-verification'
import { EmailText } from '@/components/ui/email-text'
import { NarrowPage } from '@/components/ui/narrow-page'
import { Spinner } from '@/components/ui/spinner'
import { TEXT_LINK_STYLE } from '@/components/ui/text-link'
import { useLogOut } from '@/hooks/accounts/use-log-out'
import { useOpenPopup, useProfile } from '@/hooks/ui/app-context'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { ACCOUNT_STATUS } from '@/lib/accounts/account-rules'
import { lacksEmail } from '@/lib/accounts/social-login'
import { readStored, writeStored } from '@/lib/browser/storage'
import { routes } from '@/lib/routes/routes'
import { CompletionForm } from './completion-form'

/** Details, then the e-mail code, then the welcome. The profile decides the step, so a reload resumes. */
export function SignUpSteps() {
  const profile = useProfile()
  const openPopup = useOpenPopup()
  const goTo = useGoTo()
  const logOut = useLogOut()
  const [codeSent, setCodeSent] = useState(false)
  const isIncomplete = profile?.status === ACCOUNT_STATUS.incomplete
  const isFinished = !isIncomplete && profile?.is_email_verified

  // Only someone who finishes here is welcomed, not a member who comes back by a bookmark or the Back button.
  const [hadStepsLeft, setHadStepsLeft] = useState(false)
  if (profile && !isFinished && !hadStepsLeft) setHadStepsLeft(true)

  useEffect(() => {
    // The flag keeps the welcome for someone who reloads, or finishes in another tab.
    if (isIncomplete) writeStored('signUpFlag', 'true')
    if (!isFinished) return
    if (hadStepsLeft || readStored('signUpFlag')) openPopup({ name: 'register-success' })
    else goTo(routes.home, 'replace')
  }, [isIncomplete, isFinished, hadStepsLeft, openPopup, goTo])

  // On a phone the details form is long, and its button leaves the page scrolled past the next step's heading.
  useEffect(() => {
    document.documentElement.scrollTop = 0
  }, [isIncomplete])

  if (!profile || !hadStepsLeft)
    return <Spinner label="Checking your login" className="mx-auto mt-24 block" />

  if (isIncomplete) {
    return (
      <NarrowPage
        title="Finish signing up"
        description="The public sees only your first name and last initial."
        aside={
          <>
            Not {lacksEmail(profile) ? 'you' : <EmailText>{profile.email}</EmailText>}?{' '}
            <button type="button" className={TEXT_LINK_STYLE} onClick={() => logOut.mutate()}>
              Log out
            </button>
          </>
        }
      >
        <CompletionForm profile={profile} onCodeSent={() => setCodeSent(true)} />
      </NarrowPage>
    )
  }

  return (
    <NarrowPage
      title="Confirm your e-mail"
      description="You need a confirmed address to pay for a rental."
      aside={
        !isFinished && (
          <button
            type="button"
            className={TEXT_LINK_STYLE}
            onClick={() => openPopup({ name: 'register-success' })}
          >
            Skip for now
          </button>
        )
      }
    >
      <EmailVerification codeSent={codeSent} />
    </NarrowPage>
  )
}
