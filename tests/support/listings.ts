import sharp from 'sharp'
import { ok } from './call-api'
import { northMelbourne } from './site'

const MIRRORLESS_CAMERAS = 11
const GREEN_SCREEN_STUDIOS = 122

export async function uploadPhoto({ token }) {
  const grey = sharp({ create: { width: 400, height: 300, channels: 3, background: '#888' } })
  const body = new FormData()
  body.append('photos[]', new Blob([await grey.png().toBuffer()]), 'camera.png')
  const [photo] = await ok('POST', '/api/settings/listing/photos', { token, body })
  return photo
}

const covers = new Map()

/** One upload serves all of an owner's listings, because storing a photo is the slowest step. */
async function sharedFields(owner) {
  if (!covers.has(owner.token)) covers.set(owner.token, uploadPhoto(owner))
  const cover = await covers.get(owner.token)
  return { price: 100, is_deposit: false, photos: [cover.id], location: northMelbourne }
}

/** Saves a draft that is complete unless `fields` spoils it, and gives its id. */
export async function draftGear(owner, fields = {}) {
  const body = {
    ...(await sharedFields(owner)),
    name: 'Sony FX3',
    category_id: MIRRORLESS_CAMERAS,
    brand: 'Sony',
    model: 'FX3',
    quantity: 1,
    condition: 'excellent',
    kit: [{ name: 'Battery', quantity: 2 }],
    details: 'Serviced last month and packed in a padded case.',
    replacement_value: 6000,
    ...fields,
  }
  const created = await ok('POST', '/api/settings/listing/equipment/create', { token: owner.token, body })
  return created.listing_id
}

export async function draftStudio(owner, fields = {}) {
  const body = {
    ...(await sharedFields(owner)),
    name: 'Warehouse studio',
    category_id: GREEN_SCREEN_STUDIOS,
    height: 4.5,
    floor_space: 120,
    space: 15,
    overview: 'A quiet room with a painted cove and three-phase power.',
    ...fields,
  }
  const created = await ok('POST', '/api/settings/listing/studio/create', { token: owner.token, body })
  return created['listing-id']
}

async function publish({ token }, id) {
  const { errors } = await ok('POST', '/api/settings/listings/public', { token, body: { ids: [id] } })
  if (errors[id]) throw new Error(`The listing was not published: ${errors[id].join('; ')}`)
  return ok('GET', `/api/products/${id}`)
}

/** Gives the public listing: unless `fields` says otherwise, one camera in North Melbourne at $100 a day. */
export const publishGear = async (owner, fields = {}) => publish(owner, await draftGear(owner, fields))

export const publishStudio = async (owner, fields = {}) => publish(owner, await draftStudio(owner, fields))
