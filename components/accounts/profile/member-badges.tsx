import clsx from 'clsx'
import { Badge } from '@/components/ui/badge'
import type { PublicMember } from '@/lib/api/contracts/accounts'

interface MemberBadgesProps {
  member: PublicMember
  isFictional?: boolean
  className?: string
}

export function MemberBadges({ member, isFictional, className }: MemberBadgesProps) {
  return (
    <div className={clsx('flex flex-wrap gap-2 empty:hidden', className)}>
      {member.is_stripe_verified && (
        <Badge tone="accent" icon="checkmark-badge-01">
          Identity verified
        </Badge>
      )}
      {member.is_student && <Badge icon="mortarboard-01">Student</Badge>}
      {member.is_insured && <Badge icon="shield-01">Own insurance</Badge>}
      {isFictional && (
        <Badge tone="warning" icon="test-tube-01">
          Fictional demo member
        </Badge>
      )}
    </div>
  )
}
