'use client'

import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { EmptyState } from '@/components/ui/empty-state'
import { PageHeading } from '@/components/ui/page-heading'
import { useCart } from '@/hooks/cart/use-cart'
import type { CartGroup } from '@/lib/api/contracts/cart'
import { COMMUNITY_FEE_PERCENT } from '@/lib/pricing/line-kinds'
import { routes } from '@/lib/routes/routes'
import { CartGroupCard } from './cart-group-card'

export function Cart({ initialGroups }: { initialGroups: CartGroup[] }) {
  const { data: groups = initialGroups } = useCart(initialGroups)

  if (groups.length === 0) {
    return (
      <EmptyState
        icon="shopping-cart-01"
        headingAs="h1"
        title="Your cart is empty"
        description="Find a camera, a light or a studio, choose your dates, and it will wait for you here."
        action={<ButtonLink href={routes.search}>Browse gear and studios</ButtonLink>}
        className="py-24"
      />
    )
  }

  return (
    <Container size="medium" className="space-y-6 py-8 lg:py-12">
      <PageHeading
        title="Cart"
        description={`One request for each owner and dates. Totals include the ${COMMUNITY_FEE_PERCENT}% community fee.`}
      />
      {groups.map((group) => (
        <CartGroupCard key={group.id} group={group} />
      ))}
    </Container>
  )
}
