'use client'

import { ContactRow } from '@/components/accounts/security/contact-row'
import { Notice } from '@/components/ui/notice'
import { useProfile } from '@/hooks/ui/app-context'
import { formatPhone } from '@/lib/accounts/phone'
import { routes } from '@/lib/routes/routes'
import { CodeVerification } from './code-verification'
import { ConfirmationCard } from './confirmation-card'
import { IdentityVerification } from './identity-verification'
import { StudentCard } from './student-card'

export function VerificationCards({ canSendSms }: { canSendSms: boolean }) {
  const profile = useProfile()
  if (!profile) return null
  const { email, phone, is_email_verified: isEmailVerified, is_phone_verified: isPhoneVerified } = profile

  return (
    <>
      <ConfirmationCard
        id="email"
        title="E-mail address"
        reason="Needed to pay for a rental, so that news of your order reaches you."
        isConfirmed={isEmailVerified}
      >
        <ContactRow channel="email" value={email} />
        {!isEmailVerified && <CodeVerification channel="email" to={email} />}
      </ConfirmationCard>
      <ConfirmationCard
        id="phone"
        title="Phone number"
        reason="Shared only with the other party to an accepted rental."
        isConfirmed={isPhoneVerified}
        isOptional={!canSendSms}
      >
        <ContactRow
          channel="phone"
          value={phone ? formatPhone(phone) : 'None yet'}
          codeTo={canSendSms ? undefined : email}
        />
        {!canSendSms && (
          <Notice>This site does not send text messages, so it cannot confirm a phone number.</Notice>
        )}
        {canSendSms && phone && !isPhoneVerified && <CodeVerification channel="phone" to={phone} />}
      </ConfirmationCard>
      <ConfirmationCard
        id="identity"
        title="Identity"
        reason="Needed to publish a listing, and to rent from owners who ask for it."
        isConfirmed={profile.is_stripe_verified}
      >
        <IdentityVerification returnPath={routes.account} />
      </ConfirmationCard>
      <StudentCard profile={profile} />
    </>
  )
}
