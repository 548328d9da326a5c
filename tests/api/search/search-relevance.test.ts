import { beforeAll, expect, it } from 'vitest'
import { call } from '../../support/call-api'
import { publishGear } from '../../support/listings'
import { CONFUSABLE_GEAR, QUERIES } from '../../support/search-table'
import { newMember, startSite } from '../../support/site'

const LEAST_SHARE_RIGHT = 0.95

startSite()

beforeAll(async () => {
  const owner = await newMember()
  for (const [name, brand, model, category_id, kit = []] of CONFUSABLE_GEAR) {
    const items = kit.map((item) => ({ name: item, quantity: 1 }))
    await publishGear(owner, { name, brand, model, category_id, kit: items })
  }
}, 120_000)

async function namesFor(name) {
  const { data } = await call('POST', '/api/products/filter', { body: { name } })
  return data.map((result) => result.name)
}

it('puts the right model first for at least 95% of realistic queries', async () => {
  const misses = []
  const cases = Object.entries(QUERIES).flatMap(([wanted, queries]) =>
    queries.map((query) => [query, wanted]),
  )
  for (const [query, wanted] of cases) {
    const [first = 'nothing'] = await namesFor(query)
    if (first !== wanted) misses.push(`“${query}” found ${first}`)
  }
  process.stdout.write(`${cases.length - misses.length} of ${cases.length} right. ${misses.join('; ')}\n`)

  expect(cases.length).toBeGreaterThanOrEqual(60)
  expect(1 - misses.length / cases.length, misses.join('\n')).toBeGreaterThanOrEqual(LEAST_SHARE_RIGHT)
}, 60_000)

it('puts a body above the newer accessories that mention it, and still finds those', async () => {
  const [first, ...rest] = await namesFor('a7iii')
  expect(first).toBe('Sony A7 III with two batteries')
  expect(rest).toEqual(expect.arrayContaining(['SmallRig A7 III cage', 'Battery grip for Sony A7 III']))
})
