import { AppLink } from '@/components/ui/app-link'
import { Card } from '@/components/ui/card'
import { Icon } from '@/components/ui/icon'
import type { IconName } from '@/components/ui/icon-names'
import type { Order } from '@/lib/api/contracts/orders'
import { DOCUMENT_KINDS, DOCUMENT_NAMES, type DocumentKind } from '@/lib/orders/documents/kinds'
import { routes } from '@/lib/routes/routes'

const LINKS: Record<DocumentKind, { icon: IconName; description: string }> = {
  receipt: { icon: 'dollar-circle', description: 'Charges, refunds and any GST' },
  agreement: { icon: 'pencil-edit-02', description: 'The items, dates and terms' },
  evidence: { icon: 'shield-01', description: 'For an insurer or the police' },
}

/** Until the card is charged there is only the agreement to read. */
export function OrderDocumentLinks({ order }: { order: Order }) {
  const kinds = DOCUMENT_KINDS.filter((kind) => kind === 'agreement' || order.money.charged > 0)
  return (
    <Card as="section" aria-labelledby="documents-heading">
      <h2 id="documents-heading" className="text-subheading">
        Documents
      </h2>
      <ul className="-mx-2 mt-3 -mb-2">
        {kinds.map((kind) => (
          <li key={kind}>
            <AppLink
              href={routes.orderDocument(order.role, order.order_id, kind)}
              className="flex items-center gap-3 rounded-control p-2 text-sm transition-colors hover:bg-ink/4"
            >
              <Icon name={LINKS[kind].icon} className="text-accent" />
              <span className="min-w-0 flex-1">
                <span className="block font-semibold">{DOCUMENT_NAMES[kind]}</span>{' '}
                <span className="block text-muted">{LINKS[kind].description}</span>
              </span>
              <Icon name="arrow-right-01" className="size-4 text-muted" />
            </AppLink>
          </li>
        ))}
      </ul>
    </Card>
  )
}
