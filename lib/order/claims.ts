import { DAY_MS } from '@/lib/durations'
import type { Party } from './lifecycle'

/** A dispute that is still unsettled after this long goes to the operator. */
export const DISPUTE_PATIENCE_MS = 3 * DAY_MS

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

/** A party's most usual kind comes first. */
export const CLAIM_KINDS_OF: Record<Party, readonly ClaimKind[]> = {
  owner: ['damage', 'missing_items', 'late', 'no_return'],
  renter: ['not_as_described', 'no_show'],
}

export const CLAIM_STATUSES = ['open', 'rejected', 'agreed', 'withdrawn', 'decided'] as const

type ClaimStatus = (typeof CLAIM_STATUSES)[number]

/** Rejecting a claim does not end it, or one party could settle a dispute alone. */
export const isUnsettled = ({ status }: { status: ClaimStatus }) => status === 'open' || status === 'rejected'

/** For a claim that names no kind: the one of `kinds` that its reason opens with, or else the first. */
export function kindOfReason(kinds: readonly ClaimKind[], reason: string) {
  const words = `${reason.toLowerCase().replace(/[^a-z]+/g, ' ')} `
  return kinds.find((kind) => words.startsWith(`${kind.replaceAll('_', ' ')} `)) ?? kinds[0]
}
