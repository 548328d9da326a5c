import type { Claim, Handover } from '@/lib/api/contracts/orders-parts'
import type { Party } from '@/lib/order/lifecycle'
import { claimActions } from './claims/claim'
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

export const presentClaims = ({ claims, replies, photosOf }: Records, party: Party) =>
  claims.map((claim): Claim => ({
    id: claim.id,
    by: claim.by,
    kind: claim.kind,
    status: claim.status,
    amount: claim.amountCents,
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
        message: reply.message,
        photos: photosOf(reply),
      })),
    actions: claimActions(claim, party),
  }))
