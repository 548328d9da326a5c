import { ButtonLink } from '@/components/ui/button-link'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { routes } from '@/lib/routes/routes'

export function WayRoundBlock({ group }: { group: CartGroup }) {
  const step =
    group.blocked_by === 'renter'
      ? { href: routes.newChat(group.lessor.id), children: 'Open your chat' }
      : { href: routes.search, children: 'Find another listing' }
  return <ButtonLink variant="secondary" size="sm" {...step} />
}
