import { PhotoStrip } from '@/components/orders/evidence/photo-strip'
import { OrderSection } from '@/components/orders/order-section'
import { TimeStamp } from '@/components/orders/time-stamp'
import { AmountRows } from '@/components/ui/amount-rows'
import { Badge, type BadgeTone } from '@/components/ui/badge'
import { Notice } from '@/components/ui/notice'
import { Quotation } from '@/components/ui/quotation'
import type { Order } from '@/lib/api/contracts/orders'
import type { Claim } from '@/lib/api/contracts/orders-parts'
import { describeOpening, describeReply } from '@/lib/orders/claim-wording'
import { CLAIM_LABELS, CLAIM_SOURCES, describeItems } from '@/lib/orders/claims'
import { nameOf } from '@/lib/orders/wording'
import { formatCents } from '@/lib/pricing/money'
import { ClaimAnswers } from './answers/claim-answers'

const STATUSES: Record<Claim['status'] | 'offered', { label: string; tone: BadgeTone }> = {
  open: { label: 'Awaiting an answer', tone: 'warning' },
  offered: { label: 'Lower sum offered', tone: 'warning' },
  rejected: { label: 'Rejected', tone: 'danger' },
  agreed: { label: 'Agreed', tone: 'success' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral' },
  decided: { label: 'Decided by our team', tone: 'info' },
}

function describeAward(order: Order, { by, kind, amount, awarded }: Claim) {
  if (!awarded) return 'Nothing is paid for this claim.'
  if (kind === 'no_show' && order.status === 'Disputed') return 'The refund is sent when the dispute ends.'
  const payee = by === order.role ? 'you' : nameOf(order, by)
  const sum = formatCents(awarded, order.currency)
  return by === 'renter' && order.status === 'Canceled' && awarded > amount
    ? `${sum} goes back to ${payee}, and the rental is cancelled.`
    : `${sum} goes to ${payee} from the ${CLAIM_SOURCES[by]}.`
}

function ItemRows({ order, claim }: { order: Order; claim: Claim }) {
  const rows = [
    ...claim.items.map(({ kind, amount }) => ({ label: CLAIM_LABELS[kind], cents: amount })),
    { label: 'Claimed', cents: claim.amount, isTotal: true },
  ]
  return (
    <div className="rounded-control bg-sunken p-4">
      <AmountRows rows={rows} currency={order.currency} />
    </div>
  )
}

export function ClaimCard({ order, claim }: { order: Order; claim: Claim }) {
  const { label, tone } = STATUSES[claim.offer === null ? claim.status : 'offered']
  const entries = [
    {
      ...claim,
      key: 'claim',
      act: describeOpening(claim, order.currency),
      at: claim.created_at,
      message: claim.reason,
      subject: 'Claim',
    },
    ...claim.replies.map((reply) => ({
      ...reply,
      key: `reply-${reply.id}`,
      act: describeReply(claim, reply, order.currency),
      subject: 'Reply',
    })),
  ]

  return (
    <OrderSection title={`Claim: ${describeItems(claim.items)}`} aside={<Badge tone={tone}>{label}</Badge>}>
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
      {claim.items.length > 1 && claim.amount > 0 && <ItemRows order={order} claim={claim} />}
      {claim.awarded !== null && <Notice>{describeAward(order, claim)}</Notice>}
      <ClaimAnswers order={order} claim={claim} />
    </OrderSection>
  )
}
