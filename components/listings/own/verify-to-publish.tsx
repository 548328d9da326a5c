'use client'

import { useSearchParams } from 'next/navigation'
import { useState } from 'react'
import { IdentityVerification } from '@/components/accounts/verification/identity-verification'
import { Card } from '@/components/ui/card'
import { useMayPublish } from '@/hooks/listings/own/use-may-publish'

/** Marks the way back from the check, whose result may be recorded before the page is rendered again. */
const RETURNING = 'identity_check'

export function VerifyToPublish({ returnPath }: { returnPath: string }) {
  // It stays once the check passes, to say so.
  const [isNeeded] = useState(!useMayPublish())
  const isReturning = useSearchParams().has(RETURNING)
  if (!isNeeded && !isReturning) return null

  return (
    <Card as="section" aria-label="Identity check" className="mb-6">
      <h2 className="mb-2 text-subheading">Verify your identity to publish</h2>
      <IdentityVerification
        returnPath={`${returnPath}${returnPath.includes('?') ? '&' : '?'}${RETURNING}=1`}
      />
    </Card>
  )
}
