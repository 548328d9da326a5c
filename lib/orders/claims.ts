import { DAY_MS, HOUR_MS } from '@/lib/calendar/durations'
import type { Party } from './lifecycle'

/** A dispute that is still unsettled after this long goes to the operator. */
export const DISPUTE_PATIENCE_MS = 3 * DAY_MS

/** This dispute of an order, and every later one, goes to the operator at once. */
export const DISPUTE_FOR_OPERATOR = 3

/** The least that is left of the claim window when an order's first dispute ends. */
export const SECOND_THOUGHTS_MS = 24 * HOUR_MS

export const CLAIM_KINDS = [
  'damage',
  'missing_items',
  'late',
  'no_return',
  'no_show',
  'not_as_described',
] as const

export type ClaimKind = (typeof CLAIM_KINDS)[number]

/** One thing that went wrong, and what is asked for it in cents. */
export interface ClaimItem {
  kind: ClaimKind
  amount: number
}

export const CLAIM_LABELS: Record<ClaimKind, string> = {
  damage: 'Damage',
  missing_items: 'Missing items',
  late: 'Late days',
  no_return: 'No return',
  no_show: 'No show',
  not_as_described: 'Not as described',
}

/** Agreed, these end the order. A claim of any other kind moves its own money and nothing else. */
export const isEndingKind = (kind: ClaimKind) => kind === 'no_return' || kind === 'no_show'

export const sumOfItems = (items: ClaimItem[]) => items.reduce((sum, { amount }) => sum + amount, 0)

/** "late days and damage". */
export const describeItems = (items: ClaimItem[]) =>
  new Intl.ListFormat('en-AU').format(items.map(({ kind }) => CLAIM_LABELS[kind].toLowerCase()))

/** A party's most usual kind comes first. */
export const CLAIM_KINDS_OF: Record<Party, readonly ClaimKind[]> = {
  owner: ['damage', 'missing_items', 'late', 'no_return'],
  renter: ['not_as_described', 'no_show'],
}

/** What each party's claims are paid from. */
export const CLAIM_SOURCES: Record<Party, string> = { owner: 'deposit', renter: 'rent' }

export const CLAIM_STATUSES = ['open', 'rejected', 'agreed', 'withdrawn', 'decided'] as const

type ClaimStatus = (typeof CLAIM_STATUSES)[number]

/** Rejecting a claim does not end it, or one party could settle a dispute alone. */
export const isUnsettled = ({ status }: { status: ClaimStatus }) => status === 'open' || status === 'rejected'

/** For a claim that names no kind: the one of `kinds` that its reason opens with, or else the first. */
export function kindOfReason(kinds: readonly ClaimKind[], reason: string) {
  const words = `${reason.toLowerCase().replace(/[^a-z]+/g, ' ')} `
  return kinds.find((kind) => words.startsWith(`${kind.replaceAll('_', ' ')} `)) ?? kinds[0]
}
