import { Badge } from '@/components/ui/badge'
import type { PublicMember } from '@/lib/api/contracts/accounts'

/** Whom an owner lends to. */
export function RequirementBadges({ owner }: { owner: PublicMember }) {
  return (
    <>
      {owner.requires_verified_renters && (
        <Badge tone="info" icon="identity-card">
          Verified renters only
        </Badge>
      )}
      {owner.requires_insured_renters && (
        <Badge tone="info" icon="shield-01">
          Insured renters only
        </Badge>
      )}
    </>
  )
}
