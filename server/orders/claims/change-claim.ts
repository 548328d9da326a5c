import { isDeepStrictEqual } from 'node:util'
import type { ClaimChange } from '@/lib/api/contracts/orders-claims'
import { isEndingKind } from '@/lib/orders/claims'
import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { trackGear } from '../handovers/track-gear'
import { claimChanged, claimReplied } from '../notices/claim-notices'
import { claimOf } from '../read-orders'
import { actOnClaim, hasEvidence, recordStep, type Turn } from './act-on-claim'
import { optionsOf, updateClaim, type ClaimAddress, type StoredClaim } from './claim'
import { readDemand } from './read-demand'

const asksForMore = (before: StoredClaim, after: Pick<StoredClaim, 'kind' | 'amountCents'>) =>
  after.amountCents > before.amountCents || (after.kind !== before.kind && isEndingKind(after.kind))

async function change(runtime: Runtime, turn: Turn, form: ClaimChange) {
  const { tx, order, claim, by } = turn
  const onlyKind = claim.items.length === 1 ? claim.kind : undefined
  const demand = readDemand(order, by, optionsOf(order, by, runtime.clock.now()), form, onlyKind)
  if (isDeepStrictEqual(demand.items, claim.items)) {
    if (hasEvidence(form))
      await recordStep(runtime, turn, form, { type: 'ClaimReplied', notice: claimReplied(claim) })
    return
  }

  const changed = await updateClaim(tx, claim.id, {
    ...demand,
    status: 'open',
    offerCents: null,
    wasRaised: claim.wasRaised || asksForMore(claim, demand),
  })
  const { amountCents } = changed
  await recordStep(runtime, turn, form, { type: 'ClaimChanged', notice: claimChanged(changed), amountCents })
  await trackGear(runtime, tx, order)
}

export async function changeClaim(
  runtime: Runtime,
  member: Member,
  address: ClaimAddress,
  form: ClaimChange,
) {
  const order = await actOnClaim(runtime, member, address, {
    action: 'change',
    perform: (turn) => change(runtime, turn, form),
  })
  return claimOf(order, address.claimId)
}
