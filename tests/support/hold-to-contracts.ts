import { isDeepStrictEqual } from 'node:util'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { z } from 'zod'
import { contracts } from '@/lib/api/contracts'
import { network } from './network'

const pageMeta = z.object({ current_page: z.int(), last_page: z.int(), total: z.int() })

const failure = z.object({
  success: z.literal(false),
  message: z.string(),
  errors: z.record(z.string(), z.array(z.string())).optional(),
  data: z.unknown().optional(),
})

const success = ({ data = z.null(), paged }) =>
  z.object({ success: z.literal(true), ...(paged ? { data: z.array(paged), meta: pageMeta } : { data }) })

/** As in Next's router, a fixed segment wins over a parameter. Sorting does that, since `{` follows the letters. */
const TEMPLATES = Object.keys(contracts).sort()

const fits = (call, template) => new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`).test(call)

/** Why the server could not have answered a call such as 'GET /api/cart' so, or null if it could. */
export function breachOfContract(call, status, text) {
  const contract = contracts[TEMPLATES.find((template) => fits(call, template))]
  if (!contract) return `The API has no call ${call}`
  const isSuccess = status < 400
  if (isSuccess && contract.media) return null

  const sent = JSON.parse(text)
  const { data, error } = (isSuccess ? success(contract) : failure).safeParse(sent)
  if (error) return `${call}\n${z.prettifyError(error)}`
  // The server parses what it sends, which drops unknown fields and fills in defaults.
  return isDeepStrictEqual(data, sent) ? null : `${call} would be sent as ${JSON.stringify(data)}`
}

/** Fails any test that mocks an answer which the API could not give, whichever way its handler was written. */
export function holdMocksToContracts() {
  const verdicts = []
  function judge({ request, response }) {
    const { pathname } = new URL(request.url)
    if (!pathname.startsWith('/api/') || response.type === 'error') return
    const verdictOn = (text) => breachOfContract(`${request.method} ${pathname}`, response.status, text)
    verdicts.push(response.clone().text().then(verdictOn).catch(String))
  }

  beforeAll(() => void network.events.on('response:mocked', judge))
  afterEach(async () => {
    const breaches = (await Promise.all(verdicts.splice(0))).filter(Boolean)
    expect([...new Set(breaches)].join('\n\n'), 'mock answers that break their contract').toBe('')
  })
  afterAll(() => void network.events.removeListener('response:mocked', judge))
}
