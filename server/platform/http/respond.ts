import type { Contract } from '@/lib/api/contract'
import { SERVER_ERROR_MESSAGE, type Failure, type Page } from '@/lib/api/envelope'
import { databaseFaultIn, RETRY_SOON, sentenceFor } from '../database/fault'
import type { Log } from '../log'
import { isRefusal } from './refusal'

const json = (body: unknown, status = 200, headers: Record<string, string> = {}) =>
  Response.json(body, { status, headers: { ...headers, 'cache-control': 'no-store' } })

/** The result passes through the contract, so a field that the contract does not name never leaves. */
export function succeed(contract: Contract, result: unknown): Response {
  if (contract.media) return result as Response
  if (contract.paged) {
    const { items, meta } = result as Page<unknown>
    return json({ success: true, data: items.map((item) => contract.paged?.parse(item)), meta })
  }
  return json({ success: true, data: contract.data ? contract.data.parse(result) : null })
}

export function fail(error: unknown, log: Log): Response {
  if (isRefusal(error)) {
    return json(
      { success: false, message: error.message, errors: error.errors, data: error.data } satisfies Failure,
      error.status,
      error.headers,
    )
  }
  log.error({ err: error }, 'a call failed')
  const fault = databaseFaultIn(error)
  if (fault) return json({ success: false, message: sentenceFor(fault) } satisfies Failure, 503, RETRY_SOON)
  return json({ success: false, message: SERVER_ERROR_MESSAGE } satisfies Failure, 500)
}
