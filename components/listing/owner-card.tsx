import { Avatar } from '@/components/ui/avatar'
import { Badge } from '@/components/ui/badge'
import { Card } from '@/components/ui/card'
import type { PublicMember } from '@/lib/api/contracts/accounts'

export function OwnerCard({ owner, isFictional }: { owner: PublicMember; isFictional: boolean }) {
  return (
    <Card className="flex flex-wrap items-center gap-4">
      <Avatar name={owner.name} src={owner.avatar} size="lg" />
      <div className="min-w-32 flex-1">
        <p className="text-subheading">{owner.name}</p>
        <p className="mt-0.5 text-sm text-muted">Joined in {owner.register_year}</p>
      </div>
      <div className="flex flex-wrap gap-2">
        {owner.is_stripe_verified && (
          <Badge tone="accent" icon="checkmark-badge-01">
            Identity verified
          </Badge>
        )}
        {owner.is_student && <Badge icon="mortarboard-01">Student</Badge>}
        {isFictional && (
          <Badge tone="warning" icon="test-tube-01">
            Fictional demo member
          </Badge>
        )}
      </div>
    </Card>
  )
}
