import { errorCode } from '../../platform/error-code'
import { redact } from '../../platform/redact'
import { withinSeconds } from '../../platform/time-limit'

const PATIENCE_SECONDS = 20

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
    const found = await withinSeconds(PATIENCE_SECONDS, check())
    return typeof found === 'string'
      ? { name, verdict: 'ok', detail: found }
      : { name, verdict: 'note', detail: found.note }
  } catch (error) {
    return { name, verdict: 'FAIL', detail: reasonOf(error) }
  }
}
