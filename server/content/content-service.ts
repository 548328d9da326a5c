import type { z } from 'zod'
import { MINUTE_MS, SECOND_MS } from '@/lib/calendar/durations'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'

const TIMEOUT_MS = 2 * SECOND_MS
export const KEPT_FOR_MS = MINUTE_MS

/**
 * Reads from the operator's content service. An outage or an answer of another shape gives null, which
 * hides that content. The failure is remembered too, so that a dead service does not slow every page.
 */
export function readFromService<Value>(
  { config, log, memo }: Runtime,
  path: string,
  shape: z.ZodType<Value>,
) {
  return memo(`content ${path}`, KEPT_FOR_MS, async () => {
    try {
      const response = await fetch(`${config.contentUrl}${path}`, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
        cache: 'no-store',
      })
      if (!response.ok) throw new Error(`It answered ${response.status}.`)
      return shape.parse(await response.json())
    } catch (error) {
      log.warn({ err: error, path }, 'the content service could not be read')
      return null
    }
  })
}

export function refuseWithContentService({ config }: Runtime) {
  if (config.contentUrl) throw conflict('The banner and blog come from the content service. Edit them there')
}
