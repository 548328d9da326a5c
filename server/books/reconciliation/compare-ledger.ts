import type { Difference } from '@/lib/api/contracts/books'
import { sumOf } from '@/lib/books/sums'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Runtime } from '@/server/platform/runtime'
import type { Span } from '../day-sql'
import { groupBy } from '@/server/platform/group-by'
import type { Entry, Ledger, OurEntry } from './ledger'

/** For each ledger. */
export interface Bounds {
  /** Records read from the provider's list. */
  records: number
  pageSize: number
  /** Single requests for rows of ours that the list did not have. */
  lookUps: number
}

export interface Mismatch {
  problem: Difference['problem']
  ours?: OurEntry
  theirs?: Entry
}

const hasMoney = ({ state }: Entry) => state !== 'none'

function mismatchesOf(ours: OurEntry | undefined, records: Entry[]): Mismatch[] {
  if (!ours) return records.filter(hasMoney).map((theirs) => ({ problem: 'only_provider', theirs }))

  // The provider lists the newest first, and the oldest is the one that was meant.
  const [theirs = records[0], ...extra] = records.filter(hasMoney).toReversed()
  const found: Mismatch[] = extra.map((twin) => ({ problem: 'duplicate', ours, theirs: twin }))
  if (!theirs) return hasMoney(ours) ? [{ problem: 'only_ours', ours }] : []

  if (theirs.state !== ours.state && theirs.state !== ours.mayBe)
    found.push({ problem: 'state', ours, theirs })
  else if (hasMoney(theirs) && (theirs.amount !== ours.amount || theirs.currency !== ours.currency))
    found.push({ problem: 'amount', ours, theirs })
  return found
}

const movedIn = (entries: Entry[]) =>
  sumOf(entries, ({ state, amount }) => (['none', 'held', 'inquiry', 'won'].includes(state) ? 0 : amount))

const unixTime = (instant: Date) => Math.floor(instant.getTime() / SECOND_MS)

/**
 * Each side's records of the span are matched with the other's of any age, so a sum that the two date either side
 * of the span's edge is no difference.
 */
export async function compareLedger({ db, stripe }: Runtime, ledger: Ledger, span: Span, bounds: Bounds) {
  const listing = { created: { gte: unixTime(span.from), lt: unixTime(span.until) }, limit: bounds.pageSize }
  const listed = await ledger.readProviders(stripe, listing, bounds.records + 1)
  const theirs = groupBy(listed, ({ key }) => key)
  const mostOfOurs = listed.length + bounds.records
  const rows = await ledger.readOurs(db, span, [...theirs.keys()], mostOfOurs + 1)

  const unlisted = rows.filter(({ key }) => !theirs.has(key))
  for (const row of unlisted.slice(0, bounds.lookUps)) theirs.set(row.key, await row.lookUp(stripe))

  const ours = new Map(rows.filter(({ key }) => theirs.has(key)).map((row) => [row.key, row]))
  const hasAllOurs = rows.length <= mostOfOurs
  // Without all of our rows, a record that has no match may only be one whose row was not read.
  const pairs = [...theirs].filter(([key]) => hasAllOurs || ours.has(key))
  const hasAnyMoney = ([key, records]: (typeof pairs)[number]) =>
    [ours.get(key), ...records].some((entry) => entry && hasMoney(entry))

  return {
    isComplete: hasAllOurs && listed.length <= bounds.records && unlisted.length <= bounds.lookUps,
    mismatches: pairs.flatMap(([key, records]) => mismatchesOf(ours.get(key), records)),
    totals: {
      ledger: ledger.name,
      count: pairs.filter(hasAnyMoney).length,
      ours: movedIn([...ours.values()]),
      provider: movedIn(pairs.flatMap(([, records]) => records)),
    },
  }
}
