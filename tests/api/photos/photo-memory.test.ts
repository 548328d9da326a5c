import childProcess from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { crc32, deflateSync } from 'node:zlib'
import sharp from 'sharp'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { DECODING_BUDGET, decodingMemory } from '@/server/photos/decoding-memory'
import { dropPngText } from '@/server/photos/drop-png-text'
import { shareBudget } from '@/server/photos/share-budget'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { newMember, startSite } from '../../support/site'
import { greyPicture, sendListingPhotos } from '../../support/uploads'

startSite()
let member

beforeAll(async () => {
  member = await newMember()
})

const small = () => greyPicture(64, 48)
const deep = () => small().toColourspace('rgb16')
const heic = () => readFile(new URL('./sideways-p3.heic', import.meta.url))

const PNG_HEADER = { start: 12, end: 29 }

/** Makes a small file's header claim a size. Decoding it would fail, so only the header can have been judged. */
async function claiming(file, width, height) {
  const bytes = await file
  const { format, isProgressive } = await sharp(bytes).metadata()
  if (format === 'jpeg') {
    const frame = bytes.indexOf(Buffer.from([0xff, isProgressive ? 0xc2 : 0xc0]))
    bytes.writeUInt16BE(height, frame + 5)
    bytes.writeUInt16BE(width, frame + 7)
    return bytes
  }
  const size = format === 'png' ? PNG_HEADER.start + 4 : bytes.indexOf('ispe') + 8
  bytes.writeUInt32BE(width, size)
  bytes.writeUInt32BE(height, size + 4)
  if (format === 'png')
    bytes.writeUInt32BE(crc32(bytes.subarray(PNG_HEADER.start, PNG_HEADER.end)), PNG_HEADER.end)
  return bytes
}

async function memoryFor(file, width, height) {
  const bytes = await claiming(file, width, height)
  return decodingMemory(await sharp(bytes, { limitInputPixels: false }).metadata(), bytes).needs
}

describe('the memory that a header calls for', () => {
  it.each([
    ['a progressive JPEG', () => small().jpeg({ progressive: true, chromaSubsampling: '4:4:4' })],
    ['an interlaced 16-bit PNG', () => deep().png({ progressive: true })],
  ])('lets %s of 120 megapixels in', async (_, encode) => {
    expect(await memoryFor(encode().toBuffer(), 12_000, 10_000)).toBeLessThanOrEqual(DECODING_BUDGET)
  })

  it('lets in a phone’s 48-megapixel HEIC, and two ordinary 120-megapixel photos together', async () => {
    expect(await memoryFor(heic(), 8064, 6048)).toBeLessThanOrEqual(DECODING_BUDGET)
    for (const file of [small().toColourspace('cmyk').jpeg(), deep().ensureAlpha().png()]) {
      expect(await memoryFor(file.toBuffer(), 12_000, 10_000)).toBeLessThanOrEqual(DECODING_BUDGET / 2)
    }
  })

  it.each([
    ['an interlaced PNG', () => deep().ensureAlpha().png({ progressive: true }).toBuffer(), 12_000, 10_000],
    [
      'a progressive JPEG',
      () => small().toColourspace('cmyk').jpeg({ progressive: true }).toBuffer(),
      12_000,
      10_000,
    ],
    ['a very wide picture', () => deep().ensureAlpha().png().toBuffer(), 400_000, 300],
    ['an AVIF', () => small().avif({ effort: 0 }).toBuffer(), 9000, 9000],
    ['a HEIC', heic, 9000, 9000],
  ])('refuses what can never fit as %s, by name and undecoded', async (form, encode, width, height) => {
    expect(await sendListingPhotos(member, ['vast', await claiming(encode(), width, height)])).toMatchObject({
      status: 422,
      message: `vast needs too much memory to open as ${form} of ${width} × ${height} pixels. Export a smaller copy, or an ordinary JPEG`,
    })
  })

  it('is that of a HEIC’s largest picture, whichever its header describes', async () => {
    const header = await sharp(await heic()).metadata()
    const { needs } = decodingMemory(header, await claiming(heic(), 9000, 9000))
    expect(needs).toBeGreaterThan(DECODING_BUDGET)
  })
})

it('a large photo that is cut short is refused as damaged by its own process', async () => {
  const bytes = await greyPicture(2000, 1500).png().toBuffer()
  const { message } = await sendListingPhotos(member, ['half.png', bytes.subarray(0, bytes.length / 2)])
  expect(message).toContain('half.png is damaged')
})

it('a decoder that the system kills fails only its own photo', async () => {
  expectConsoleError(/decoder was killed/)
  const { fork } = childProcess
  vi.spyOn(childProcess, 'fork').mockImplementationOnce((...how) => {
    const child = fork(...how)
    child.kill('SIGKILL')
    return child
  })
  const file = ['large.jpg', await greyPicture(2000, 1500).jpeg().toBuffer()]
  expect((await sendListingPhotos(member, file)).message).toContain('large.jpg could not be opened this time')
  expect((await sendListingPhotos(member, file)).status).toBe(200)
})

it('a PNG’s text is never unpacked', async () => {
  const plain = await small().png().toBuffer()
  const text = Buffer.concat([Buffer.from('zTXtComment\0\0'), deflateSync(Buffer.alloc(5e6, 'a'))])
  const chunk = Buffer.concat([Buffer.alloc(4), text, Buffer.alloc(4)])
  chunk.writeUInt32BE(text.length - 4)
  chunk.writeUInt32BE(crc32(text), chunk.length - 4)
  const afterHeader = PNG_HEADER.end + 4
  const wordy = () =>
    Buffer.concat([plain.subarray(0, afterHeader), chunk, chunk, plain.subarray(afterHeader)])

  expect(dropPngText(wordy())).toEqual(plain)
  expect((await sendListingPhotos(member, ['wordy.png', wordy()])).data).toMatchObject([{ width: 64 }])
})

it('work shares a budget in order of arrival, and a failure gives its share back', async () => {
  const withinBudget = shareBudget(10)
  const running = new Map()
  const start = (name, share) =>
    withinBudget(() => new Promise((resolve, reject) => running.set(name, { resolve, reject })), share)
  const settle = () => new Promise((resolve) => setImmediate(resolve))

  const all = Promise.allSettled([start('a', 4), start('b', 4), start('large', 9), start('small', 1)])
  await settle()
  expect([...running.keys()]).toEqual(['a', 'b'])
  running.get('a').resolve()
  await settle()
  expect([...running.keys()]).toEqual(['a', 'b'])
  running.get('b').reject(new Error('Damaged'))
  await settle()
  expect([...running.keys()]).toEqual(['a', 'b', 'large', 'small'])

  for (const { resolve } of running.values()) resolve()
  await all
  await expect(start('endless', 11)).rejects.toThrow('can never fit')
})
