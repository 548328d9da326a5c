import type { Order } from '@/lib/api/contracts/orders'
import type { ClaimOptions } from '@/lib/api/contracts/orders-parts'
import { formatCents } from '@/lib/pricing/money'
import { readClaimAmount, writeClaimAmount } from './claim-amount'
import { sumOfItems, type ClaimItem, type ClaimKind } from './claims'

export interface ClaimSetting {
  order: Order
  options: ClaimOptions
  /** The items of the claim that is being changed. */
  made?: ClaimItem[]
}

interface TypedItems {
  /** The chosen kinds, with spaces between. Empty until one is chosen. */
  kind: string
  /** For each kind: null until something is typed, which may itself be an empty text. */
  amount: (string | null)[]
}

function chosenKinds({ order, options, made }: ClaimSetting, typed: TypedItems) {
  const usual = made?.map(({ kind }) => kind) ?? [order.suggested_late_charge > 0 && 'late']
  const chosen = (typed.kind ? typed.kind.split(' ') : usual).flatMap((wanted, index) =>
    options.kinds
      .filter((kind) => kind === wanted)
      .map((kind) => ({ kind, typed: typed.amount[index] ?? null })),
  )
  return chosen.length > 0
    ? chosen
    : options.kinds.slice(0, 1).map((kind) => ({ kind, typed: typed.amount[0] ?? null }))
}

function suggestAmount({ order, options: { max_amount: most }, made }: ClaimSetting, kind: ClaimKind) {
  // Whatever a no-return leaves of the deposit goes back to the renter, so it starts at all of it.
  const usual = { late: Math.min(order.suggested_late_charge, most), no_return: most }
  const cents =
    made?.find((item) => item.kind === kind)?.amount ??
    (kind === 'late' || kind === 'no_return' ? usual[kind] : 0)
  return cents > 0 ? writeClaimAmount(cents) : ''
}

/** The rows of a claim that is being written, and the items that they come to. */
export function readClaimDraft(setting: ClaimSetting, typed: TypedItems) {
  const { order, options } = setting
  const most = options.max_amount
  const chosen = chosenKinds(setting, typed)
  const unused = options.kinds.filter((kind) => !chosen.some((row) => row.kind === kind))
  const rows = chosen.map((row) => {
    const text = row.typed ?? suggestAmount(setting, row.kind)
    const isFixed = row.kind === 'no_show' || most === 0
    return {
      ...row,
      text,
      isFixed,
      choices: options.kinds.filter((choice) => choice === row.kind || unused.includes(choice)),
      ...(isFixed ? { cents: most, problem: undefined } : readClaimAmount(text, most, order.currency)),
    }
  })

  const items = rows.flatMap(({ kind, cents }) => (cents === undefined ? [] : [{ kind, amount: cents }]))
  const total = sumOfItems(items)
  return {
    rows,
    items,
    most,
    total,
    totalProblem: total > most && `Together these can be at most ${formatCents(most, order.currency)}`,
    isSound: items.length === rows.length && total <= most,
    // A renter has one kind to choose besides a no-show, which stands alone.
    spare: order.role === 'owner' ? unused[0] : undefined,
  }
}
