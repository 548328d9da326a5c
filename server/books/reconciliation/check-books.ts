import { wireRange, type WireDates } from '@/lib/calendar/day'
import { countOf } from '@/lib/text/count-of'
import type { Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import { invalid, refusal } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { spanOf } from '../day-sql'
import { reconcileBooks } from './reconcile-books'

const FIRST_DAY = '2000-01-01'

const isProviderError = (error: unknown) =>
  error instanceof Error && 'type' in error && String(error.type).startsWith('Stripe')

/** The operator's reconciliation of some days. The audit log keeps its outcome. */
export async function checkBooks(runtime: Runtime, operator: Member, dates: WireDates) {
  const days = wireRange(dates)
  if (days.start < FIRST_DAY) throw invalid('start_date', 'Choose a day in this century')
  if (days.end < days.start) throw invalid('end_date', 'The last day cannot be before the first')

  const result = await reconcileBooks(runtime, spanOf(days)).catch((error: unknown) => {
    if (!isProviderError(error)) throw error
    runtime.log.warn({ err: error }, 'the provider could not be read for a reconciliation')
    throw refusal(502, 'The payment provider could not be read. Try again in a moment')
  })
  const outcome = countOf(result.differences.length, 'difference')
  await recordAction(runtime, runtime.db, operator, {
    action: 'Reconciled the books',
    subject: { type: 'books', id: 'reconciliation', label: `${dates.start_date} to ${dates.end_date}` },
    detail: result.is_complete ? outcome : `${outcome} in the part that was checked`,
  })
  return result
}
