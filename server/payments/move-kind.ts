import { createHash } from 'node:crypto'
import type Stripe from 'stripe'
import { z } from 'zod'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import type { Payment } from './payment'
import type { MoneyMove } from './request-move'

/**
 * Undefined when the provider has neither taken it on nor ruled it out. Only a refund is pending or fails, and only
 * a transfer is turned down as `unfunded`, which lasts until the platform's balance covers it.
 */
export type Outcome = 'done' | 'refused' | 'unfunded' | 'pending' | 'failed' | undefined

export interface MoveAtProvider {
  move: MoneyMove
  payment: Payment
  intentId: string
  idempotencyKey: string
}

export interface MoveKind {
  send(runtime: Runtime, call: MoveAtProvider): Promise<Outcome>
  /** Finds out what became of an earlier attempt, changing nothing at the provider. */
  lookUp(runtime: Runtime, call: Omit<MoveAtProvider, 'idempotencyKey'>): Promise<Outcome>
  /** How the marketplace carries on after a refusal. Without this, the move is parked for the operator. */
  onRefused?: (runtime: Runtime, tx: Database, move: MoneyMove) => Promise<unknown>
}

export const metadataOf = ({ id, orderId }: MoneyMove) => ({ move_id: id, order_id: orderId })

/** What was made by hand in the provider's dashboard, or by another program, has none of our ids. */
export const ourId = ({ metadata }: { metadata: Stripe.Metadata | null }, name: string) =>
  z.uuid().safeParse(metadata?.[name]).data

/** A refund that was made by hand names no move, so its row's id is worked out from its own, as a version 8 UUID. */
export function moveIdOfRefund(made: Stripe.Refund) {
  const digest = createHash('sha256').update(made.id).digest('hex')
  return ourId(made, 'move_id') ?? digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')
}

/** Finds what a move made at the provider, reading as many pages as that takes. */
export async function findMadeBy<Made extends { metadata: Record<string, string> | null }>(
  move: MoneyMove,
  list: AsyncIterable<Made>,
) {
  for await (const made of list) if (made.metadata?.move_id === move.id) return made
  return undefined
}
