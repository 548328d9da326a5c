'use client'

import { useState } from 'react'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { usePolicy } from '@/hooks/accounts/profile/use-policy'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { useUnsentKey } from '@/hooks/ui/use-unsent-key'
import type { Policy } from '@/lib/api/contracts/profile-settings'
import { readUnsent } from '@/lib/browser/unsent-work'
import type { Day } from '@/lib/calendar/day'
import { POLICY_DRAFT, PolicyForm } from './policy-form'
import { PolicySummary } from './policy-summary'
import { SettingsCard } from './settings-card'

const BADGES = {
  current: { tone: 'success', icon: 'shield-01', children: 'Insured' },
  lapsed: { tone: 'danger', icon: 'alert-circle', children: 'Lapsed' },
  'needs-certificate': { tone: 'warning', icon: 'alert-circle', children: 'Needs a certificate' },
} as const

export function PolicyCard({ initialPolicy, today }: { initialPolicy: Policy | null; today: Day }) {
  const policy = usePolicy(initialPolicy)
  const unsentKey = useUnsentKey(POLICY_DRAFT)
  const [isOpen, setEditing] = useState(() => readUnsent(unsentKey) !== undefined)
  const isEditing = useIsHydrated() && isOpen

  return (
    <SettingsCard
      title="Your policy"
      description="If you insure the gear that you hire or own, add the policy and its certificate. Your profile shows a badge until it expires. When you ask to rent from an owner who requires insurance, they see your insurer, expiry date and certificate. No other member does."
      badge={policy && <Badge {...BADGES[policy.status]} />}
    >
      {isEditing ? (
        <PolicyForm policy={policy} today={today} onClose={() => setEditing(false)} />
      ) : policy ? (
        <PolicySummary policy={policy} onEdit={() => setEditing(true)} />
      ) : (
        <Button icon="shield-01" onClick={() => setEditing(true)}>
          Add your policy
        </Button>
      )}
    </SettingsCard>
  )
}
