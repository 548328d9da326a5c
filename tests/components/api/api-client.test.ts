import { http, HttpResponse } from 'msw'
import { expect, it, vi } from 'vitest'
import { createApiClient } from '@/lib/api/client'
import { network } from '../../support/network'
import { answer, refuse } from '../../support/render-app'

function connect() {
  const onDeadLogin = vi.fn()
  const api = createApiClient({ baseUrl: 'http://localhost:3000', token: () => 'token', onDeadLogin })
  return { api, onDeadLogin }
}

it('sends the token as a bearer', async () => {
  const bearers = []
  network.use(
    http.get('*/api/cart', ({ request }) => {
      bearers.push(request.headers.get('authorization'))
      return HttpResponse.json({ success: true, data: [] })
    }),
  )
  expect(await connect().api('GET /api/cart')).toEqual([])
  expect(bearers).toEqual(['Bearer token'])
})

it('drops empty values from a payload at any depth, and keeps 0 and false', async () => {
  const sent = answer('POST /api/settings/listing/equipment/create', { listing_id: 7 })
  const kept = { category_id: 0, is_deposit: false }
  await connect().api('POST /api/settings/listing/equipment/create', {
    body: { ...kept, brand: '', photos: [], price: null, kit: [{ name: '', quantity: 0 }] },
  })
  expect(sent).toEqual([{ ...kept, kit: [{ quantity: 0 }] }])
})

it.each([
  ['GET /api/cart', 401, 1],
  ['GET /api/cart', 403, 1],
  ['GET /api/cart', 404, 0],
  ['POST /api/login', 401, 0],
])('%s answered with %i forces %i logouts', async (call, status, logouts) => {
  refuse(call, status, 'Refused')
  const { api, onDeadLogin } = connect()
  await expect(api(call)).rejects.toMatchObject({ status, message: 'Refused' })
  expect(onDeadLogin).toHaveBeenCalledTimes(logouts)
})
