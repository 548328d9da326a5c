'use client'

import { Notice } from '@/components/ui/notice'
import { useProfile } from '@/hooks/ui/app-context'
import { CodeVerification } from './code-verification'

interface EmailVerificationProps {
  /** Opens on the code field, for a caller that has just sent the code itself. */
  codeSent?: boolean
}

export function EmailVerification({ codeSent }: EmailVerificationProps) {
  const profile = useProfile()
  if (!profile) return null
  if (profile.is_email_verified) return <Notice tone="success" title="Your e-mail address is confirmed" />
  return <CodeVerification channel="email" to={profile.email} codeSent={codeSent} />
}
