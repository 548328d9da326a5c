import { Row } from '@/components/admin/row'
import { StateBadge } from '@/components/admin/state-badge'
import { LinePicture } from '@/components/cart/line-picture'
import type { FoundListing } from '@/lib/api/contracts/console'
import { formatDollars } from '@/lib/pricing/money'
import { adminRoutes } from '@/lib/routes/admin-routes'

export const listingRow = ({ id, name, photo, state, owner, suburb, price, currency }: FoundListing) => (
  <Row
    key={id}
    href={adminRoutes.listing(id)}
    picture={<LinePicture photo={photo} className="w-16" />}
    title={name}
    badge={<StateBadge state={state} />}
    end={price > 0 && `${formatDollars(price, currency)} a day`}
  >
    <p className="line-clamp-2">{[owner.name, suburb].filter(Boolean).join(' · ')}</p>
  </Row>
)
