import sharp from 'sharp'
import { ok } from '../../support/call-api'
import { insure, requireInsurance } from '../../support/insurance'
import { publishGear, publishStudio } from '../../support/listings'
import {
  addToCart,
  claim,
  day,
  enterCard,
  setStatus,
  pay,
  postTo,
  propose,
  startCheckout,
} from '../../support/orders'
import { PAYOUTS } from '../../support/payouts'
import { advance, newMember, northMelbourne } from '../../support/site'

export const STREET = '77 Secret Lane'

const picture = await sharp({ create: { width: 400, height: 300, channels: 3, background: '#888' } })
  .png()
  .toBuffer()

export function formWith(field, bytes = picture) {
  const form = new FormData()
  form.append(field, new Blob([bytes]), 'camera.png')
  return form
}

const upload = async ({ token }, path) => (await ok('POST', path, { token, body: formWith('photos[]') }))[0]

const PLACE = { location: { ...northMelbourne, address: STREET }, pickup_address: STREET }

/** Each order starts today, so that every action is open without moving the clock. */
async function acceptedOrder(world) {
  const [owner, renter] = [await world.owner, await world.renter]
  const listing = await publishGear(owner, { ...PLACE, is_deposit: true, deposit: 500 })
  const order = await pay(renter, await addToCart(renter, listing, day(0), day(2)))
  await setStatus(owner, order, 'Accepted')
  await advance(0)
  return order
}

const MAKERS = {
  visitor: () => ({}),
  stranger: () => newMember(),
  owner: () => newMember(),
  renter: () => newMember(),
  operator: () => newMember({ operator: true }),
  bystander: () => newMember(),

  listing: async (world) => publishGear(await world.owner, PLACE),
  studio: async (world) => publishStudio(await world.owner, { ...PLACE, suburb_only: true }),
  group: async (world) => addToCart(await world.renter, await world.listing, day(20), day(22)),
  payment: async (world) => enterCard(await startCheckout(await world.renter, await world.group)),
  order: acceptedOrder,
  chatPhoto: async (world) => {
    const [renter, path] = [await world.renter, `/api/chats/${(await world.order).chat_id}`]
    const photo = await upload(renter, `${path}/photos`)
    await ok('POST', `${path}/messages`, { ...renter, body: { photo_id: photo.id } })
    return photo
  },
  orderPhoto: async (world) => upload(await world.renter, `/api/orders/${(await world.order).id}/photos`),
  async insuredOrder(world) {
    const owner = await world.owner
    await insure(await world.renter)
    await requireInsurance(owner)
    return acceptedOrder(world).finally(() => requireInsurance(owner, false))
  },
  proposal: async (world) => propose(await world.renter, await world.order, day(3)),
  async dispute(world) {
    const order = await acceptedOrder(world)
    await setStatus(await world.renter, order, 'PickedUp')
    return { order, claim: await claim(await world.owner, order, 1000, 'damage') }
  },
  async reviewed(world) {
    const order = await acceptedOrder(world)
    const parties = [await world.owner, await world.renter]
    for (const status of ['PickedUp', 'Returned', 'Completed']) {
      for (const party of parties) await setStatus(party, order, status)
    }
    for (const party of parties) await postTo(party, order, 'review', { rating: 5, text: 'All good' })
    return order
  },
  payout: async (world) => (await ok('GET', PAYOUTS, await world.owner))[0],
  device: async (world) => (await ok('GET', '/api/settings/devices', await world.owner))[0],
  async calendar(world) {
    const body = { name: 'Shoots', all_listings: true, days: [day(40)] }
    return (await ok('POST', '/api/settings/calendar/sources', { ...(await world.owner), body })).sources[0]
  },
}

/** People and the things between them. Each is made when it is first asked for, and is a promise. */
export function createWorld() {
  const made = {}
  const world = new Proxy(made, { get: (_, name) => (made[name] ??= MAKERS[name]?.(world)) })
  return world
}
