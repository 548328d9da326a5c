import sharp from 'sharp'
import { call, dispatch } from './call-api'

export const PDF = '%PDF-1.4 a certificate of currency'

export const greyPicture = (width = 400, height = 300) =>
  sharp({ create: { width, height, channels: 3, background: '#888' } })

/** Posts files, each a name and its bytes, in one multipart field. */
function sendFiles({ token }, path, field, ...files) {
  const body = new FormData()
  for (const [name, bytes] of files) body.append(field, new Blob([bytes]), name)
  return call('POST', path, { token, body })
}

export const sendListingPhotos = (member, ...files) =>
  sendFiles(member, '/api/settings/listing/photos', 'photos[]', ...files)

export const sendAvatar = async (member) =>
  sendFiles(member, '/api/settings/update-avatar', 'avatar', ['me.png', await greyPicture().png().toBuffer()])

export const sendCertificate = (member, bytes = PDF, name = 'cover.pdf') =>
  sendFiles(member, '/api/settings/insurance/certificate', 'certificate', [name, bytes])

export async function uploadOrderPhoto(member, order) {
  const file = ['kit.png', await greyPicture().png().toBuffer()]
  return (await sendFiles(member, `/api/orders/${order.id}/photos`, 'photos[]', file)).data[0]
}

/** The whole response, for a file or its headers. */
export const fetchAs = (reader, path, headers = {}) =>
  dispatch(
    new Request(`http://127.0.0.1:3000${path}`, {
      headers: { ...(reader && { authorization: `Bearer ${reader.token}` }), ...headers },
    }),
  )

export async function storedKeys({ storage }) {
  const keys = []
  for await (const key of storage.keys()) keys.push(key)
  return keys.toSorted()
}
