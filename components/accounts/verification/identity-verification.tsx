'use client'

import { Button } from '@/components/ui/button'
import { ErrorNotice } from '@/components/ui/error-notice'
import { Notice } from '@/components/ui/notice'
import { useIdentityCheck } from '@/hooks/accounts/use-identity-check'

interface IdentityVerificationProps {
  /** The page to come back to. It must show this component, which then asks for the outcome. */
  returnPath: string
}

export function IdentityVerification({ returnPath }: IdentityVerificationProps) {
  const { outcome, start } = useIdentityCheck(returnPath)

  if (outcome === 'verified') return <Notice tone="success" title="Your identity is verified" />
  if (outcome === 'processing') {
    return (
      <Notice title="Your identity is being checked">The result will appear here when it is ready.</Notice>
    )
  }
  if (outcome === 'in_review') {
    return (
      <Notice title="Our team is looking at your identity check">
        It could not be passed automatically, as happens when the name on your ID differs from the one here.
        We will e-mail you the result.
      </Notice>
    )
  }

  return (
    <div className="space-y-4">
      {outcome === 'failed' ? (
        <Notice tone="error" title="We could not verify your identity">
          Try again with a current photo ID, in good light.
        </Notice>
      ) : (
        <p className="text-sm text-ink-soft">
          {outcome === 'unfinished' && 'Your last check was not finished. '}
          You will need a selfie, and a photo ID in the name that you gave us. We bring you back here
          afterwards.
        </p>
      )}
      <ErrorNotice error={start.error} />
      <Button icon="identity-card" loading={start.isPending} onClick={() => start.mutate()}>
        Verify identity
      </Button>
    </div>
  )
}
