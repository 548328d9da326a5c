import type { z } from 'zod'
import { SERVER_ERROR_MESSAGE } from '@/lib/api/envelope'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Log } from '../log'
import { refusal } from './refusal'

const TIMEOUT_MS = 8 * SECOND_MS
const TOKEN_REFUSED = [400, 401]

export function providerFailure(log: Log, provider: string, reason: string) {
  log.error({ provider, reason }, 'a provider could not check a token')
  return refusal(503, SERVER_ERROR_MESSAGE)
}

/** Null when the provider refuses the token. An outage or an unreadable answer is a 503, never a pass. */
export async function askProvider<Answer>(log: Log, url: URL, shape: z.ZodType<Answer>, init?: RequestInit) {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) })
    const text = await response.text()
    if (TOKEN_REFUSED.includes(response.status)) return null
    if (!response.ok) throw new Error(`It answered ${response.status}.`)
    return shape.parse(JSON.parse(text))
  } catch (error) {
    // Only the host is logged: the query can hold a secret.
    throw providerFailure(log, url.host, String(error))
  }
}
