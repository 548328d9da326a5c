import { addMs, DAY_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { newId } from './endpoint'
import { changeIntent, type Intent } from './intent-state'
import { behaviourOf } from './test-cards'

const AUTHORISATION_LIFETIME_MS = 7 * DAY_MS

export const placeHold = (runtime: Runtime, tx: Database, intent: Intent, card: string | null) =>
  changeIntent(runtime, tx, intent, 'payment_intent.amount_capturable_updated', {
    card,
    status: 'requires_capture',
    chargeId: newId('ch'),
    captureBefore: addMs(runtime.clock.now(), AUTHORISATION_LIFETIME_MS),
  })

export const turnDown = (runtime: Runtime, tx: Database, intent: Intent, card: string | null) =>
  changeIntent(runtime, tx, intent, 'payment_intent.payment_failed', {
    card,
    status: 'requires_payment_method',
  })

/** A challenge that was left unanswered does not stop the payer from trying another card. */
export const takesCard = ({ status }: Intent) =>
  status === 'requires_payment_method' || status === 'requires_action'

export function tryCard(runtime: Runtime, tx: Database, intent: Intent, card: string) {
  const { decline, needsChallenge } = behaviourOf(card)
  if (decline) return turnDown(runtime, tx, intent, card)
  if (!needsChallenge) return placeHold(runtime, tx, intent, card)
  return changeIntent(runtime, tx, intent, 'payment_intent.requires_action', {
    card,
    status: 'requires_action',
  })
}
