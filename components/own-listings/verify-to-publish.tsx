'use client'

import { useState } from 'react'
import { IdentityVerification } from '@/components/account/identity-verification'
import { Card } from '@/components/ui/card'
import { useMayPublish } from '@/hooks/own-listings/use-may-publish'

export function VerifyToPublish({ returnPath }: { returnPath: string }) {
  // It stays once the check passes, to say so.
  const [isNeeded] = useState(!useMayPublish())
  if (!isNeeded) return null

  return (
    <Card as="section" aria-label="Identity check" className="mb-6">
      <h2 className="mb-2 text-subheading">Verify your identity to publish</h2>
      <IdentityVerification returnPath={returnPath} />
    </Card>
  )
}
