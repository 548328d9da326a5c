import { randomBytes } from 'node:crypto'
import type { z } from 'zod'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'

export interface Answer {
  status: number
  body: object
  /** Stripe stores no result for a request that failed validation, so its key may be used again. */
  failedValidation?: boolean
}

interface Call<Params> {
  runtime: Runtime
  tx: Database
  /** What the path has in the place of `{id}`. */
  id: string
  params: Params
  /** The connected account that the `Stripe-Account` header names. */
  onBehalfOf?: string
}

export interface Endpoint {
  method: string
  path: RegExp
  answer(call: Call<unknown>): Promise<Answer>
}

export const found = (body: object): Answer => ({ status: 200, body })

export const invalidRequest = (
  error: { message: string; code?: string; param?: string },
  status = 400,
): Answer => ({
  status,
  body: { error: { type: 'invalid_request_error', ...error } },
})

export const missing = (resource: string, id: string) =>
  invalidRequest({ code: 'resource_missing', message: `No such ${resource}: '${id}'` }, 404)

export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`

export const unixTime = (instant: Date) => Math.floor(instant.getTime() / SECOND_MS)

export const totalOf = (rows: { amount: number }[]) => rows.reduce((total, { amount }) => total + amount, 0)

const AMOUNT_CODES: Record<string, string> = { too_small: 'amount_too_small', too_big: 'amount_too_large' }

function invalidParameter([issue]: z.core.$ZodIssue[]): Answer {
  if (issue?.code === 'unrecognized_keys') {
    const [param] = issue.keys
    return invalidRequest({
      code: 'parameter_unknown',
      param,
      message: `Received unknown parameter: ${param}`,
    })
  }
  const param = issue?.path.join('.')
  const code = issue && param === 'amount' ? AMOUNT_CODES[issue.code] : undefined
  return invalidRequest({ code, param, message: `Invalid ${param}: ${issue?.message}` })
}

export function endpoint<Params>(
  route: `${'GET' | 'POST'} /${string}`,
  schema: z.ZodType<Params>,
  answer: (call: Call<Params>) => Promise<Answer>,
): Endpoint {
  const [method = '', path = ''] = route.split(' ')
  return {
    method,
    path: new RegExp(`^${path.replace('{id}', '([^/]+)')}$`),
    async answer(call) {
      const params = schema.safeParse(call.params)
      if (!params.success) return { ...invalidParameter(params.error.issues), failedValidation: true }
      return answer({ ...call, params: params.data })
    },
  }
}
