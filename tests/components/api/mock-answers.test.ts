import { http, HttpResponse } from 'msw'
import { expect, it } from 'vitest'
import { breachOfContract } from '../../support/hold-to-contracts'
import { network } from '../../support/network'

const TODAY = 'GET /api/settings/listing/today'
const ok = (data) => JSON.stringify({ success: true, data })

it('lets through what the server could send', () => {
  expect(breachOfContract(TODAY, 200, ok({ today: '01/03/2027' }))).toBeNull()
  expect(breachOfContract(TODAY, 500, JSON.stringify({ success: false, message: 'Down' }))).toBeNull()
  expect(breachOfContract('GET /api/products/search', 200, ok({ data: [] }))).toBeNull()
})

it.each([
  ['a missing field', TODAY, 200, ok({})],
  ['a field in the wrong form', TODAY, 200, ok({ today: '2027-03-01' })],
  ['a field too many', TODAY, 200, ok({ today: '01/03/2027', zone: 'UTC' })],
  ['a page without its numbers', 'GET /api/settings/listings', 200, ok([])],
  ['a refusal without a message', TODAY, 409, JSON.stringify({ success: false })],
  ['a call that does not exist', 'GET /api/nope', 200, ok(null)],
])('objects to %s', (_, call, status, text) => {
  expect(breachOfContract(call, status, text)).toContain(call)
})

it.fails('fails a test whose own handler gives such an answer', async () => {
  network.use(http.get('*/api/cart', () => HttpResponse.json({ success: true, data: [{ id: 'a' }] })))
  await fetch('http://localhost:3000/api/cart')
})
