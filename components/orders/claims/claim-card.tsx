import { PhotoStrip } from '@/components/orders/evidence/photo-strip'
import { OrderSection } from '@/components/orders/order-section'
import { Quotation } from '@/components/orders/quotation'
import { TimeStamp } from '@/components/orders/time-stamp'
import { Badge, type BadgeTone } from '@/components/ui/badge'
import { Notice } from '@/components/ui/notice'
import type { Order } from '@/lib/api/contracts/orders'
import type { Claim } from '@/lib/api/contracts/orders-parts'
import { formatCents } from '@/lib/money'
import { CLAIM_LABELS } from '@/lib/order/claims'
import { nameOf, otherParty } from '@/lib/order/wording'
import { ClaimAnswers } from './claim-answers'

const STATUSES: Record<Claim['status'], { label: string; tone: BadgeTone }> = {
  open: { label: 'Awaiting an answer', tone: 'warning' },
  rejected: { label: 'Rejected', tone: 'danger' },
  agreed: { label: 'Agreed', tone: 'success' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral' },
  decided: { label: 'Decided by our team', tone: 'info' },
}

function describeAward(order: Order, { by, awarded }: Claim) {
  if (!awarded) return 'Nothing is paid for this claim.'
  const payee = by === order.role ? 'you' : otherParty(order).name
  return `${formatCents(awarded, order.currency)} goes to ${payee} from the ${by === 'owner' ? 'deposit' : 'rent'}.`
}

export function ClaimCard({ order, claim }: { order: Order; claim: Claim }) {
  const { label, tone } = STATUSES[claim.status]
  const amount = claim.amount > 0 ? `claimed ${formatCents(claim.amount, order.currency)}` : 'reported this'
  const entries = [
    { ...claim, key: 'claim', act: amount, at: claim.created_at, message: claim.reason, subject: 'Claim' },
    ...claim.replies.map((reply) => ({
      ...reply,
      key: `reply-${reply.id}`,
      act: 'replied',
      subject: 'Reply',
    })),
  ]

  return (
    <OrderSection
      title={`Claim: ${CLAIM_LABELS[claim.kind].toLowerCase()}`}
      aside={<Badge tone={tone}>{label}</Badge>}
    >
      <ol className="divide-y">
        {entries.map(({ key, by, act, at, message, photos, subject }) => (
          <li key={key} className="space-y-3 py-4 first:pt-0 last:pb-0">
            <div>
              <h3 className="text-sm font-semibold">
                {nameOf(order, by)} {act}
              </h3>
              <TimeStamp order={order} at={at} />
            </div>
            <Quotation text={message} />
            <PhotoStrip order={order} photos={photos} subject={subject} />
          </li>
        ))}
      </ol>
      {claim.awarded !== null && <Notice>{describeAward(order, claim)}</Notice>}
      <ClaimAnswers order={order} claim={claim} />
    </OrderSection>
  )
}
