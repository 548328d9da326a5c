import { Badge } from '@/components/ui/badge'
import type { ListingStatus } from '@/lib/listings/listing'

export function StatusBadge({ status }: { status: ListingStatus }) {
  return status === 'public' ? <Badge tone="success">Live</Badge> : <Badge>Draft</Badge>
}
