import { Badge, type BadgeTone } from '@/components/ui/badge'
import type { DetailedReport } from '@/lib/admin/subject-details'
import type { FoundListing, FoundMember } from '@/lib/api/contracts/console'

type State = FoundMember['state'] | FoundListing['state'] | NonNullable<DetailedReport['outcome']> | 'open'

const STATES: Record<State, [string, BadgeTone]> = {
  incomplete: ['Signing up', 'neutral'],
  unverified: ['Not verified', 'neutral'],
  verified: ['Verified', 'success'],
  suspended: ['Suspended', 'danger'],
  closed: ['Closed', 'neutral'],
  live: ['Live', 'success'],
  draft: ['Draft', 'neutral'],
  taken_down: ['Taken down', 'danger'],
  withheld: ['Owner suspended', 'warning'],
  open: ['Open', 'warning'],
  upheld: ['Acted on', 'info'],
  dismissed: ['Dismissed', 'neutral'],
}

export function StateBadge({ state }: { state: State }) {
  const [label, tone] = STATES[state]
  return <Badge tone={tone}>{label}</Badge>
}
