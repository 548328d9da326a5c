import { useState } from 'react'
import { EmailText } from '@/components/ui/email-text'
import { Notice } from '@/components/ui/notice'
import { TextLink } from '@/components/ui/text-link'
import { useSettings } from '@/hooks/ui/app-context'
import { RESET_LINK_MINUTES } from '@/lib/accounts/lifetimes'
import { routes } from '@/lib/routes/routes'
import { RestoreForm } from './restore-form'

function SentNotice({ email }: { email: string }) {
  const { isDemo } = useSettings()
  return (
    <Notice tone="success">
      If{' '}
      <strong className="font-semibold wrap-anywhere">
        <EmailText>{email}</EmailText>
      </strong>{' '}
      has an account, a link is on its way. It works once, within {RESET_LINK_MINUTES} minutes.{' '}
      {isDemo ? (
        <>
          In this demo, look in the{' '}
          <TextLink href={`${routes.demo}?${new URLSearchParams({ to: email })}#inbox`}>demo inbox</TextLink>.
        </>
      ) : (
        'Look in your junk folder if it does not arrive.'
      )}
    </Notice>
  )
}

/** The two views of restoring a password, which the popup and the page frame in their own ways. */
export function useRestoreSteps(email?: string) {
  const [sentTo, setSentTo] = useState('')
  if (sentTo)
    return { title: 'Sent!', description: 'Check your e-mail.', content: <SentNotice email={sentTo} /> }
  return {
    title: 'Forgot your password?',
    description: 'Enter your e-mail address and we will send you a link to choose a new one.',
    content: <RestoreForm email={email} onSent={setSentTo} />,
  }
}
