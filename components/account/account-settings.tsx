'use client'

import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Card } from '@/components/ui/card'
import { useProfile } from '@/hooks/app-context'
import { routes } from '@/lib/routes'
import { EmailVerification } from './email-verification'
import { IdentityVerification } from './identity-verification'

interface ConfirmationProps {
  title: string
  reason: string
  isConfirmed: boolean
  children: ReactNode
}

function Confirmation({ title, reason, isConfirmed, children }: ConfirmationProps) {
  return (
    <Card as="section" aria-label={`${title} confirmation`}>
      <div className="flex items-center justify-between gap-4">
        <h2 className="text-subheading">{title}</h2>
        {isConfirmed ? (
          <Badge tone="success" icon="tick-02">
            Confirmed
          </Badge>
        ) : (
          <Badge tone="warning" icon="alert-circle">
            Not confirmed
          </Badge>
        )}
      </div>
      <p className="mt-1 mb-5 text-sm text-muted">{reason}</p>
      {children}
    </Card>
  )
}

export function AccountSettings() {
  const profile = useProfile()
  if (!profile) return null

  const details = {
    Name: `${profile.first_name} ${profile.last_name}`,
    'E-mail': profile.email,
    Phone: `${profile.phone} (${profile.is_phone_verified ? 'confirmed' : 'not confirmed'})`,
    Suburb: profile.address,
  }

  return (
    <div className="space-y-6">
      <Card as="section">
        <h2 className="text-subheading">Your details</h2>
        <p className="mt-1 text-sm text-muted">
          The public sees you as “{profile.name}”. Your full name and phone go only to the other party to an
          accepted rental.
        </p>
        <dl className="mt-3 divide-y">
          {Object.entries(details).map(([term, detail]) => (
            <div
              key={term}
              className="grid grid-cols-[5rem_1fr] items-baseline py-3 last:pb-0 sm:grid-cols-[9rem_1fr]"
            >
              <dt className="text-sm text-muted">{term}</dt>
              <dd className="min-w-0 font-medium">{detail}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Confirmation
        title="E-mail address"
        reason="Needed to pay for a rental, so that news of your order reaches you."
        isConfirmed={profile.is_email_verified}
      >
        <EmailVerification />
      </Confirmation>
      <Confirmation
        title="Identity"
        reason="Needed to publish a listing, so that renters know who they are dealing with."
        isConfirmed={profile.is_stripe_verified}
      >
        <IdentityVerification returnPath={routes.account} />
      </Confirmation>
    </div>
  )
}
