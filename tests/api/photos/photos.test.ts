import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import { beforeAll, describe, expect, it } from 'vitest'
import { LIMITS } from '@/lib/site/limits'
import { findPhotos, requireOwnPhotos } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import { call, dispatch } from '../../support/call-api'
import { newMember, startSite } from '../../support/site'

const UPLOAD = '/api/settings/listing/photos'
const site = startSite()
let member

beforeAll(async () => {
  member = await newMember()
})

const plain = (width, height, background = 'red') =>
  sharp({ create: { width, height, channels: 3, background } })

const noise = (width, height) =>
  sharp({ create: { width, height, channels: 3, noise: { type: 'gaussian', mean: 128, sigma: 60 } } })

function formOf(files, field = 'photos[]') {
  const form = new FormData()
  for (const [name, bytes] of files) form.append(field, new Blob([bytes]), name)
  return form
}

const upload = (...files) => call('POST', UPLOAD, { ...member, body: formOf(files) })
const store = async (picture) => (await upload(['photo.jpg', await picture.toBuffer()])).data[0]
const get = (path) => dispatch(new Request(`http://127.0.0.1:3000${path}`))
const download = async (path) => sharp(Buffer.from(await (await get(path)).arrayBuffer()))
const urlsOf = ({ srcset }) => srcset.split(', ').map((candidate) => candidate.split(' ')[0])

async function expectTopLeft(picture, colour, tolerance = 5) {
  const pixel = await picture.extract({ left: 5, top: 5, width: 1, height: 1 }).raw().toBuffer()
  colour.forEach((value, channel) => expect(Math.abs(pixel[channel] - value)).toBeLessThan(tolerance))
}

describe('a stored photo', () => {
  it('is upright and free of metadata at every size', async () => {
    const blueCorner = { input: await plain(200, 200, 'blue').png().toBuffer(), gravity: 'southwest' }
    const sideways = plain(1600, 1000)
      .composite([blueCorner])
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'S', GPSLatitude: '37/1 48/1 0/1' } })
    const photo = await store(sideways.jpeg())

    expect(photo).toMatchObject({
      width: 1000,
      height: 1600,
      placeholder: expect.stringMatching(/^data:image\/webp/),
    })
    expect(photo.srcset.match(/\d+w/g)).toEqual(['320w', '640w', '768w', '1000w'])
    for (const url of urlsOf(photo)) {
      const rendition = await download(url)
      const { width, height, exif, xmp, icc } = await rendition.metadata()
      expect([height, exif, xmp, icc]).toEqual([Math.round(width * 1.6), undefined, undefined, undefined])
      await expectTopLeft(rendition, [0, 0, 255])
    }
  })

  it.each([
    ['Display P3', (picture) => picture.withIccProfile('p3').jpeg()],
    ['16-bit PNG', (picture) => picture.toColourspace('rgb16').png()],
    ['WebP', (picture) => picture.webp()],
    ['AVIF', (picture) => picture.avif({ effort: 0 })],
  ])('keeps its colours from %s, whatever its name says', async (_, encode) => {
    const photo = await store(encode(plain(64, 48, { r: 190, g: 90, b: 70 })))
    await expectTopLeft(await download(photo.url), [190, 90, 70])
  })

  it('comes back from CMYK as nearly as ink allows', async () => {
    const printable = plain(64, 48, { r: 98, g: 116, b: 134 })
    const photo = await store(printable.withIccProfile('cmyk').toColourspace('cmyk').jpeg())
    await expectTopLeft(await download(photo.url), [98, 116, 134], 12)
  })

  // sharp cannot write HEIC, so this one is a file: 128 × 96 in Display P3, to be turned a quarter clockwise.
  it('is turned once and converted to sRGB from an iPhone-style HEIC', async () => {
    const bytes = await readFile(new URL('./sideways-p3.heic', import.meta.url))
    const [photo] = (await upload(['IMG_0001.HEIC', bytes])).data
    expect(photo).toMatchObject({ width: 96, height: 128 })
    await expectTopLeft(await download(photo.url), [190, 90, 70])
    expect((await upload(['IMG_0002.HEIC', bytes.subarray(0, -60)])).message).toContain(
      'IMG_0002.HEIC is damaged',
    )
  })

  it('is white where it was transparent', async () => {
    const photo = await store(plain(64, 48).ensureAlpha(0).png())
    await expectTopLeft(await download(photo.url), [255, 255, 255])
  })

  it.each([
    [200, 100, { width: 200, height: 100 }],
    [1000, 4096, { width: 500, height: 2048 }],
    [4000, 1, { width: 2048, height: 1 }],
  ])('is never enlarged and at most 2048 px, from %i × %i', async (width, height, stored) => {
    expect(await store(plain(width, height).jpeg())).toMatchObject(stored)
  })

  it('comes whole, at every breakpoint, from a file of more than 15 MB', async () => {
    const bytes = await plain(3000, 2000).png({ compressionLevel: 0 }).toBuffer()
    expect(bytes.length).toBeGreaterThan(15 * 2 ** 20)
    const [photo] = (await upload(['large.png', bytes])).data
    expect(photo).toMatchObject({ width: 2048, height: 1365 })
    expect(photo.srcset.match(/\d+w/g).join(' ')).toBe('320w 640w 768w 1024w 1280w 1536w 2048w')
  })
})

describe('an upload', () => {
  it('answers in the order of its files', async () => {
    const files = await Promise.all(
      [30, 10, 20].map(async (width) => ['a.jpg', await plain(width, 9).jpeg().toBuffer()]),
    )
    expect((await upload(...files)).data.map(({ width }) => width)).toEqual([30, 10, 20])
  })

  async function claimingSize(side) {
    const bytes = await plain(8, 8).jpeg().toBuffer()
    const frameHeader = bytes.indexOf(Buffer.from([0xff, 0xc0]))
    bytes.writeUInt16BE(side, frameHeader + 5)
    bytes.writeUInt16BE(side, frameHeader + 7)
    return bytes
  }

  it.each([
    ['DSC_1.NEF', () => plain(8, 8).tiff().toBuffer(), 'is a RAW or TIFF file'],
    ['IMG_1.CR3', () => '\0\0\0\x18ftypcrx \0\0\0\x01', 'is a RAW or TIFF file'],
    ['logo.png', () => '<?xml version="1.0"?><svg width="9" height="9"/>', 'is an SVG drawing'],
    ['Zoë’s notes.jpg', () => 'Remember the batteries', 'is not a JPEG'],
    ['nothing.jpg', () => '', 'is empty'],
    ['half.jpg', async () => (await noise(400, 400).jpeg().toBuffer()).subarray(0, 20_000), 'is damaged'],
    ['IMG_0001.HEIC', () => '\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'is damaged'],
    ['heavy.jpg', () => Buffer.alloc(LIMITS.photoBytes + 1), 'is larger than 40 MB'],
    ['vast.jpg', () => claimingSize(11_000), 'has more than 120 megapixels'],
  ])('refuses %s by name and says why', async (name, make, cause) => {
    const { status, message } = await upload([name, await make()])
    expect(status).toBe(422)
    expect(message).toContain(`${name} ${cause}`)
  })

  it('takes twenty files and no more', async () => {
    const file = ['a.jpg', await plain(8, 8).jpeg().toBuffer()]
    expect((await upload(...Array(20).fill(file))).data).toHaveLength(20)
    expect((await upload(...Array(21).fill(file))).message).toBe('Upload no more than 20 photos at once')
  })

  const multipart = (body) => ({ body, headers: { 'content-type': 'multipart/form-data; boundary=edge' } })
  const PART = '--edge\r\nContent-Disposition: form-data; name="photos[]"; filename="a.jpg"'

  it.each([
    ['JSON', { body: { photos: [] } }],
    ['no files', { body: formOf([]) }],
    ['another field', { body: formOf([['a.jpg', 'x']], 'file') }],
    ['an empty body', multipart('')],
    ['a body without parts', multipart('hello')],
    ['a body that ends in a header', multipart(PART)],
    ['a body that ends in a file', multipart(`${PART}\r\n\r\nhalf a fi`)],
  ])('refuses %s', async (_, options) => {
    expect((await call('POST', UPLOAD, { ...member, ...options })).status).toBe(422)
  })

  it('needs a login', async () => {
    expect((await call('POST', UPLOAD, { body: formOf([]) })).status).toBe(401)
  })
})

describe('using photos', () => {
  it('serves public renditions, and nothing else', async () => {
    const { id, url } = await store(plain(64, 48).jpeg())
    expect((await get(url)).headers.get('content-type')).toBe('image/webp')

    for (const path of [
      `photos/${id}/320.webp`,
      `photos/${randomUUID()}/64.webp`,
      'photos/1/64.webp',
      'a%00b',
    ]) {
      expect((await get(`/media/${path}`)).status).toBe(404)
    }
    await site.runtime.db.update(photos).set({ visibility: 'private' }).where(eq(photos.id, id))
    expect((await get(url)).status).toBe(404)
  })

  it('finds photos by id, and lets only their uploader attach them', async () => {
    const { db } = site.runtime
    const photo = await store(plain(64, 48).jpeg())
    const uploaderId = member.profile.id

    expect(await findPhotos(db, [photo.id, randomUUID(), 'x'])).toEqual(new Map([[photo.id, photo]]))
    await requireOwnPhotos(db, uploaderId, [photo.id, photo.id])
    await expect(requireOwnPhotos(db, uploaderId + 1, [photo.id])).rejects.toMatchObject({ status: 422 })
    await expect(requireOwnPhotos(db, uploaderId, [photo.id, 'x'])).rejects.toMatchObject({ status: 422 })
  })
})
