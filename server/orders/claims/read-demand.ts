import type { Demand } from '@/lib/api/contracts/orders-claims'
import type { ClaimOptions } from '@/lib/api/contracts/orders-parts'
import {
  CLAIM_LABELS,
  CLAIM_SOURCES,
  isEndingKind,
  sumOfItems,
  type ClaimItem,
  type ClaimKind,
} from '@/lib/orders/claims'
import type { Party } from '@/lib/orders/lifecycle'
import { formatCents } from '@/lib/pricing/money'
import { invalid } from '@/server/platform/http/refusal'
import type { StoredOrder } from '../order'

const NO_AMOUNT = 'Enter the amount that you are claiming'

function itemsOf({ amount, items }: Demand, kind: ClaimKind | undefined): ClaimItem[] {
  if (items && amount !== undefined) throw invalid('amount', 'Give either one amount or a list of items')
  if (items) return items
  if (amount === undefined) throw invalid('amount', NO_AMOUNT)
  if (!kind) throw invalid('items', 'This claim has several items, so give the amount of each')
  return [{ kind, amount }]
}

function checkKinds(items: ClaimItem[], open: ClaimKind[]) {
  const kinds = items.map(({ kind }) => kind)
  if (!kinds.every((kind) => open.includes(kind)))
    throw invalid('kind', `Choose one of these: ${open.map((kind) => CLAIM_LABELS[kind]).join(', ')}`)
  if (new Set(kinds).size < kinds.length) throw invalid('items', 'List each kind of problem once')
  if (kinds.includes('no_show') && kinds.length > 1)
    throw invalid('items', 'A no-show is for everything that you paid, so it takes no other item')
}

function checkAmounts(items: ClaimItem[], most: number, by: Party, { currency }: StoredOrder) {
  if (sumOfItems(items) > most) {
    throw invalid(
      'amount',
      `A claim is paid from the ${CLAIM_SOURCES[by]}, so it can be at most ${formatCents(most, currency)}`,
    )
  }
  // With nothing to pay it from, a claim of nothing is still how a party objects.
  if (most > 0 && items.some(({ amount }) => amount === 0)) throw invalid('amount', NO_AMOUNT)
}

/** A claim's columns, from what its maker asks for. `onlyKind` is the kind of a bare amount. */
export function readDemand(
  order: StoredOrder,
  by: Party,
  { kinds, max_amount: most }: ClaimOptions,
  demand: Demand,
  onlyKind: ClaimKind | undefined,
) {
  const asked = itemsOf(demand, onlyKind)
  checkKinds(asked, kinds)
  // An upheld no-show refunds everything, so the owner must not be shown a smaller sum to agree to.
  const items = asked.map(({ kind, amount }) => ({ kind, amount: kind === 'no_show' ? most : amount }))
  checkAmounts(items, most, by, order)

  const { kind } = items.reduce((lead, item) => (isEndingKind(item.kind) ? item : lead))
  return { items, kind, amountCents: sumOfItems(items) }
}
