import { useKeptState } from '@/hooks/ui/use-kept-state'
import type { Order } from '@/lib/api/contracts/orders'
import type { ClaimOptions } from '@/lib/api/contracts/orders-parts'
import { readClaimAmount, writeClaimAmount } from '@/lib/orders/claim-amount'
import { sumOfItems, type ClaimItem, type ClaimKind } from '@/lib/orders/claims'
import { formatCents } from '@/lib/pricing/money'

interface Entry {
  kind: ClaimKind
  /** Null until something is typed, which may itself be an empty text. */
  typed: string | null
}

/** The items of a claim that is being written, kept under `name`. `made` are those of the claim that it changes. */
export function useClaimItems(name: string, order: Order, options: ClaimOptions, made: ClaimItem[] = []) {
  const { kinds: offered, max_amount: most } = options
  const [keptKinds, keepKinds] = useKeptState(`${name}:kind`, '')
  const [keptAmounts, keepAmounts] = useKeptState<Entry['typed'][]>(`${name}:amount`, [])

  function readEntries(): Entry[] {
    const usual = made.length > 0 ? made.map(({ kind }) => kind) : [order.suggested_late_charge > 0 && 'late']
    const entries = (keptKinds ? keptKinds.split(' ') : usual).flatMap((wanted, index) =>
      offered.filter((kind) => kind === wanted).map((kind) => ({ kind, typed: keptAmounts[index] ?? null })),
    )
    return entries.length > 0
      ? entries
      : offered.slice(0, 1).map((kind) => ({ kind, typed: keptAmounts[0] ?? null }))
  }

  function keep(next: Entry[]) {
    keepKinds(next.map(({ kind }) => kind).join(' '))
    keepAmounts(next.map(({ typed }) => typed))
  }

  function suggestion(kind: ClaimKind) {
    // Whatever a no-return leaves of the deposit goes back to the renter, so it starts at all of it.
    const usual = { late: Math.min(order.suggested_late_charge, most), no_return: most }
    const cents =
      made.find((item) => item.kind === kind)?.amount ??
      (kind === 'late' || kind === 'no_return' ? usual[kind] : 0)
    return cents > 0 ? writeClaimAmount(cents) : ''
  }

  const entries = readEntries()
  const unused = offered.filter((kind) => !entries.some((entry) => entry.kind === kind))
  const rows = entries.map(({ kind, typed }, index) => {
    const text = typed ?? suggestion(kind)
    const isFixed = kind === 'no_show' || most === 0
    return {
      kind,
      text,
      isFixed,
      choices: offered.filter((choice) => choice === kind || unused.includes(choice)),
      ...(isFixed ? { cents: most, problem: undefined } : readClaimAmount(text, most, order.currency)),
      change: (changes: Partial<Entry>) => keep(entries.with(index, { kind, typed, ...changes })),
      remove: () => keep(entries.toSpliced(index, 1)),
    }
  })

  const readable = rows.flatMap(({ kind, cents }) => (cents === undefined ? [] : [{ kind, amount: cents }]))
  const total = sumOfItems(readable)
  // A renter has one kind to choose besides a no-show, which stands alone.
  const [spare] = order.role === 'owner' ? unused : []
  return {
    rows,
    most,
    total,
    totalProblem: total > most && `Together these can be at most ${formatCents(most, order.currency)}`,
    /** Null while something is wrong with them. */
    items: readable.length === rows.length && total <= most ? readable : null,
    add: spare && (() => keep([...entries, { kind: spare, typed: null }])),
    clear: () => keep([]),
  }
}

export type ClaimItems = ReturnType<typeof useClaimItems>
