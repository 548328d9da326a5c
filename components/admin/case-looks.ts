import type { BadgeTone } from '@/components/ui/badge'
import type { IconName } from '@/components/ui/icon-names'
import type { CaseKind } from '@/lib/admin/console'

export const CASE_LOOKS: Record<
  CaseKind,
  { label: string; plural: string; icon: IconName; tone: BadgeTone }
> = {
  dispute: { label: 'Dispute', plural: 'Disputes', icon: 'alert-02', tone: 'danger' },
  overdue: { label: 'Overdue', plural: 'Overdue', icon: 'clock-01', tone: 'warning' },
  suspension: {
    label: 'Suspended party',
    plural: 'Suspended parties',
    icon: 'square-lock-02',
    tone: 'warning',
  },
  money: { label: 'Money', plural: 'Refunds and payouts', icon: 'dollar-circle', tone: 'danger' },
  long_held: { label: 'Held too long', plural: 'Held too long', icon: 'clock-01', tone: 'warning' },
  card_dispute: { label: 'Card dispute', plural: 'Card disputes', icon: 'credit-card', tone: 'danger' },
  report: { label: 'Report', plural: 'Reports', icon: 'flag-02', tone: 'warning' },
  identity: { label: 'Identity check', plural: 'Identity checks', icon: 'identity-card', tone: 'info' },
  enquiry: { label: 'Message', plural: 'Messages', icon: 'mail-01', tone: 'neutral' },
}
