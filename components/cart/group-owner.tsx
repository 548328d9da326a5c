import { RequirementBadges } from '@/components/accounts/profile/requirement-badges'
import { Avatar } from '@/components/ui/avatar'
import { Icon } from '@/components/ui/icon'
import type { CartGroup } from '@/lib/api/contracts/cart'

export function GroupOwner({ owner }: { owner: CartGroup['lessor'] }) {
  return (
    <div className="flex min-w-0 items-center gap-3">
      <Avatar name={owner.name} src={owner.avatar} />
      <div className="min-w-0">
        <h2 className="truncate font-semibold">From {owner.name}</h2>
        {owner.is_stripe_verified && (
          <p className="flex items-center gap-1 text-xs text-muted">
            <Icon name="checkmark-badge-01" className="size-4 text-accent" />
            Identity verified
          </p>
        )}
        <div className="mt-2 flex flex-wrap gap-2 empty:hidden">
          <RequirementBadges owner={owner} />
        </div>
      </div>
    </div>
  )
}
