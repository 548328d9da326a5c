import pTimeout from 'p-timeout'
import { SECOND_MS } from '@/lib/calendar/durations'
import { errorCode } from '../../platform/error-code'
import { redact } from '../../platform/redact'

const PATIENCE = { milliseconds: 20 * SECOND_MS, message: 'No answer in 20 seconds.' }

/** Gives what it found, or `{ note }` for something that works and deserves a look. It fails by throwing. */
export type Check = () => Promise<string | { note: string }>

export interface Finding {
  name: string
  verdict: 'ok' | 'note' | 'FAIL'
  detail: string
}

function reasonOf(error: unknown) {
  const message = error instanceof Error ? error.message : String(error)
  const code = errorCode(error)
  const addsCode = code && /^E[A-Z_]+$/.test(code) && !message.includes(code)
  return redact(addsCode ? `${message} (${code})` : message).trim()
}

export async function runCheck(name: string, check: Check): Promise<Finding> {
  try {
    const found = await pTimeout(check(), PATIENCE)
    return typeof found === 'string'
      ? { name, verdict: 'ok', detail: found }
      : { name, verdict: 'note', detail: found.note }
  } catch (error) {
    return { name, verdict: 'FAIL', detail: reasonOf(error) }
  }
}
