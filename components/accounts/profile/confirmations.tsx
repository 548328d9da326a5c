import clsx from 'clsx'
import { Card } from '@/components/ui/card'
import { Icon } from '@/components/ui/icon'
import type { MemberProfile } from '@/lib/api/contracts/accounts'

export function Confirmations({ member }: { member: MemberProfile }) {
  const checks = [
    { label: 'Identity', isConfirmed: member.is_stripe_verified },
    { label: 'E-mail address', isConfirmed: member.is_email_verified },
    { label: 'Phone number', isConfirmed: member.is_phone_verified },
  ]

  return (
    <Card as="section">
      <h2 className="text-subheading">Confirmed</h2>
      <ul className="mt-3 space-y-2 text-sm">
        {checks.map(({ label, isConfirmed }) => (
          <li key={label} className={clsx('flex items-center gap-3', !isConfirmed && 'text-muted')}>
            <Icon
              name={isConfirmed ? 'tick-02' : 'cancel-01'}
              className={clsx(isConfirmed && 'text-accent')}
            />
            {label}
            <span className="sr-only">{isConfirmed ? ': yes' : ': no'}</span>
          </li>
        ))}
      </ul>
    </Card>
  )
}
