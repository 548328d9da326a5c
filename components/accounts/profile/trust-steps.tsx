import { AppLink } from '@/components/ui/app-link'
import { Card } from '@/components/ui/card'
import { Icon } from '@/components/ui/icon'
import type { MemberProfile } from '@/lib/api/contracts/accounts'
import { routes } from '@/lib/routes/routes'

/** What the member could still add, and nothing once all is done. */
export function TrustSteps({ member, canSendSms }: { member: MemberProfile; canSendSms: boolean }) {
  const steps = [
    {
      label: 'Confirm your e-mail address',
      href: `${routes.account}#email`,
      isOpen: !member.is_email_verified,
    },
    { label: 'Verify your identity', href: `${routes.account}#identity`, isOpen: !member.is_stripe_verified },
    {
      label: 'Confirm your phone number',
      href: `${routes.account}#phone`,
      isOpen: canSendSms && !member.is_phone_verified,
    },
    { label: 'Add a photo of yourself', href: routes.profileInfo, isOpen: !member.avatar },
    { label: 'Add your insurance', href: routes.insurance, isOpen: !member.is_insured },
  ].filter(({ isOpen }) => isOpen)
  if (steps.length === 0) return null

  return (
    <Card as="section">
      <h2 className="text-subheading">Help others trust you</h2>
      <ul className="mt-1 -mb-2 divide-y text-sm font-medium">
        {steps.map(({ label, href }) => (
          <li key={href}>
            <AppLink
              href={href}
              className="flex min-h-touch items-center justify-between gap-3 hover:text-accent"
            >
              {label}
              <Icon name="arrow-right-01" className="text-muted" />
            </AppLink>
          </li>
        ))}
      </ul>
    </Card>
  )
}
