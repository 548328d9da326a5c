import type { Claim, Handover } from '@/lib/api/contracts/orders-parts'
import type { Party } from '@/lib/orders/lifecycle'
import { claimActions, optionsOf, type StoredClaim } from './claims/claim'
import { previewSettlement } from './claims/outcome'
import type { StoredOrder } from './order'
import type { Records } from './read-records'

export const presentHandovers = ({ handovers, photosOf }: Records) =>
  handovers.map((handover): Handover => ({
    id: handover.id,
    kind: handover.kind,
    by: handover.by,
    at: handover.at.toISOString(),
    checklist: handover.checklist,
    serial_numbers: handover.serialNumbers,
    note: handover.note,
    photos: photosOf(handover),
  }))

const SETTLING_ACTIONS = ['agree', 'take_offer', 'withdraw'] as const

/** What a party may do with a claim, and what each way of settling it would send. */
function presentChoices(
  order: StoredOrder,
  claims: StoredClaim[],
  claim: StoredClaim,
  party: Party,
  now: Date,
) {
  const actions = claimActions(claim, party)
  const settling = SETTLING_ACTIONS.filter((action) => actions.includes(action))
  return {
    actions,
    settlements: Object.fromEntries(
      settling.map((action) => [action, previewSettlement(order, claims, claim, action, now)]),
    ),
    change_options: actions.includes('change') ? optionsOf(order, party, now) : null,
  }
}

export const presentClaims = (
  order: StoredOrder,
  { claims, replies, photosOf }: Records,
  party: Party,
  now: Date,
) =>
  claims.map((claim): Claim => ({
    id: claim.id,
    by: claim.by,
    items: claim.items,
    kind: claim.kind,
    status: claim.status,
    amount: claim.amountCents,
    first_amount: claim.firstAmountCents,
    offer: claim.offerCents,
    awarded: claim.awardedCents,
    reason: claim.reason,
    photos: photosOf(claim),
    created_at: claim.createdAt.toISOString(),
    settled_at: claim.settledAt?.toISOString() ?? null,
    replies: replies
      .filter(({ claimId }) => claimId === claim.id)
      .map((reply) => ({
        id: reply.id,
        by: reply.by,
        at: reply.at.toISOString(),
        amount: reply.amountCents,
        message: reply.message,
        photos: photosOf(reply),
      })),
    ...presentChoices(order, claims, claim, party, now),
  }))
