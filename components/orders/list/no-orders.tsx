import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import type { OrderView } from '@/hooks/orders/use-orders'
import { routes } from '@/lib/routes/routes'

const TITLES = {
  new: () => 'No new requests',
  active: (orders: string) => `No active ${orders}`,
  completed: (orders: string) => `No completed ${orders} yet`,
  canceled: (orders: string) => `No cancelled ${orders}`,
  all: (orders: string) => `No ${orders} yet`,
}

export function NoOrders({ view: { role, tab } }: { view: OrderView }) {
  if (role === 'renter') {
    return (
      <EmptyState
        icon="camera-01"
        title={TITLES[tab]('rentals')}
        description="Request some gear or a studio, and follow it here from the owner’s answer to the return."
        action={<ButtonLink href={routes.search}>Browse gear and studios</ButtonLink>}
      />
    )
  }
  return (
    <EmptyState
      icon="inbox"
      title={TITLES[tab]('lendings')}
      description="We e-mail you when someone asks to rent one of your listings. Requests that you accept move to Active."
      action={
        <>
          <ButtonLink href={routes.addNew}>Add new listing</ButtonLink>
          {tab === 'new' && (
            <ButtonLink href={routes.lendingsTab('active')} variant="secondary">
              See active lendings
            </ButtonLink>
          )}
        </>
      }
    />
  )
}
