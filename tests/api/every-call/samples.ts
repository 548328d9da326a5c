import { z } from 'zod'
import { contracts } from '@/lib/api/contracts'
import { dispatch } from '../../support/call-api'
import { day } from '../../support/orders'
import { northMelbourne } from '../../support/site'
import { formWith } from './world'

const NO_SUCH_UUID = '0b0e6a52-6f0c-4f55-9a53-0f6f0d6a7c11'

const idOf = async (thing) => (await thing).id

/** The world's things that a call names in its path or body. The first pattern that matches applies. */
const SUBJECTS = [
  [
    /claims\/\{/,
    async ({ dispute }) => ({
      orderId: (await dispute).order.id,
      claimId: (await dispute).claim.id,
      amount: 1000,
    }),
  ],
  [/claims$/, async (w) => ({ orderId: await idOf(w.order), amount: 1000 })],
  [/date-changes\/\{/, async (w) => ({ changeId: await idOf(w.proposal), orderId: await idOf(w.order) })],
  [/orders.*\{photoId/, async (w) => ({ photoId: await idOf(w.orderPhoto), orderId: await idOf(w.order) })],
  [/chat.*\{photoId/, async (w) => ({ photoId: await idOf(w.chatPhoto), id: (await w.order).chat_id })],
  [/\}\/certificate$/, async (w) => ({ orderId: await idOf(w.insuredOrder) })],
  [/\}\/review$/, async (w) => ({ orderId: await idOf(w.reviewed) })],
  [/\{orderId/, async (w) => ({ orderId: await idOf(w.order), status: 'PickedUp', end_date: day(4) })],
  [/POST \/api\/chats\/\{id\}$|admin\/members/, async (w) => ({ id: (await w.bystander).profile.id })],
  [/chats\/\{/, async (w) => ({ id: (await w.order).chat_id, text: 'Hello' })],
  [/cart\/payment$/, async (w) => ({ payment_intent: (await w.payment).payment_intent })],
  [
    /cart\//,
    async (w) => {
      const { id, listings, price_info } = await w.group
      return { groupId: id, order_id: id, listingId: listings[0].id, total: price_info.payable * 100 }
    },
  ],
  [/payouts\/\{/, async (w) => ({ id: await idOf(w.payout) })],
  [/devices\/\{/, async (w) => ({ id: await idOf(w.device) })],
  [/sources\/\{/, async (w) => ({ id: await idOf(w.calendar), all_listings: true })],
  [/studio\/update/, async (w) => ({ id: await idOf(w.studio), name: 'Loft' })],
  [/profiles?\/\{slug/, async (w) => (await w.reviewed, { slug: (await w.owner).profile.slug })],
  [
    /listing|products|favourites|cart$|reports$/,
    async (w) => {
      const id = await idOf(w.listing)
      return { id, ids: [id], key: id, listingId: id, listing_id: id, name: 'Sony FX3', search: 'sony' }
    },
  ],
]

/** Values for required fields that their type alone would not make valid. */
const BY_NAME = () => ({
  ...{ email: 'someone@example.edu.au', password: 'Right-passw0rd', phone: '0412 345 678', code: '123456' },
  ...{ start_date: day(30), end_date: day(32), expires_on: day(90), days: [day(50)], year: 2027 },
  ...{ location: northMelbourne, suburb: 'North Melbourne', post_code: '3051', date_of_birth: '01/02/1990' },
  ...{
    url: '',
    legal_name: 'Zoë Nguyễn',
    parentSlug: 'cameras',
    file: 'unknown.ics',
    message: 'A few words about it',
    amount: 1000,
  },
})

export const shapeOf = (schema) =>
  schema ? z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) : {}

export function plainValue(shape, known = BY_NAME()) {
  if (shape.anyOf) return plainValue(shape.anyOf[0], known)
  if (shape.enum ?? shape.const) return shape.enum?.[0] ?? shape.const
  if (shape.format === 'uuid') return NO_SUCH_UUID
  if (shape.type === 'array') return [plainValue(shape.items, known)]
  if (shape.type !== 'object') return { boolean: true, integer: 1, number: 1 }[shape.type] ?? '1'
  const names = shape.required ?? []
  return Object.fromEntries(
    names.map((name) => [name, known[name] ?? plainValue(shape.properties[name], known)]),
  )
}

/** Input that the call accepts, about the world's owner and renter. */
export async function sampleFor(name, world) {
  const subjects = (await SUBJECTS.find(([pattern]) => pattern.test(name))?.[1](world)) ?? {}
  const partOf = (part) => {
    if (!contracts[name][part]) return undefined
    const shape = shapeOf(contracts[name][part])
    const named = Object.entries(subjects).filter(([field]) => shape.properties?.[field])
    return { ...plainValue(shape), ...Object.fromEntries(named) }
  }
  const { files } = contracts[name]
  return { params: partOf('params'), query: partOf('query'), body: files ? formWith(files) : partOf('body') }
}

const isRaw = (body) => typeof body === 'string' || body instanceof FormData || body instanceof ReadableStream

export async function send(name, { token }, { params, query = {}, body, headers }) {
  const [method, template] = name.split(' ')
  const path = template.replace(/\{(\w+)\}/g, (_, field) =>
    encodeURIComponent(`${params[field]}`.toWellFormed()),
  )
  const response = await dispatch(
    new Request(`http://127.0.0.1:3000${path}?${new URLSearchParams(query)}`, {
      method,
      headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
      body: isRaw(body) ? body : JSON.stringify(body),
      duplex: 'half',
    }),
  )
  return { status: response.status, text: await response.text() }
}
