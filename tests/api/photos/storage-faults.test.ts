import files, { mkdir, readdir, writeFile } from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest'
import { photos, storageAlerts, unclaimedFiles } from '@/server/photos/tables'
import { ok } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { advance, inboxOf, newMember, startSite } from '../../support/site'
import {
  fetchAs,
  greyPicture,
  PDF,
  sendAvatar,
  sendCertificate,
  sendListingPhotos,
  storedKeys,
} from '../../support/uploads'

const FULL = { status: 507, message: 'Our storage is full, so that could not be saved. Try again later' }

const site = startSite()
let member, operator, photo

beforeAll(async () => {
  member = await newMember()
  operator = await newMember({ operator: true })
  photo = ['camera.jpg', await greyPicture(1600, 1200).jpeg().toBuffer()]
  const body = { insurer: 'Wattle Mutual', policy_number: 'WM-0042', expires_on: '01/03/2028' }
  await ok('POST', '/api/settings/insurance', { ...member, body })
})

beforeEach(() => expectConsoleError(/the storage is (full|failing)/))
afterEach(() => vi.restoreAllMocks())

const noSpace = () => Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })

/** Lets so many files be written, and does `instead` for the rest. */
function failAfter(files, instead = () => Promise.reject(noSpace())) {
  const { storage } = site.runtime
  const put = storage.put.bind(storage)
  let written = 0
  return vi
    .spyOn(storage, 'put')
    .mockImplementation((...file) => (written++ < files ? put(...file) : instead(put, file)))
}

const filesFolder = () => join(site.runtime.config.dataDir, 'files')

async function whatIsStored() {
  const entries = await readdir(filesFolder(), { recursive: true }).catch(() => [])
  return {
    entries: entries.filter((entry) => entry.includes('/')).toSorted(),
    photos: await site.runtime.db.$count(photos),
  }
}

describe('when the storage fills', () => {
  it.each([
    ['part of the way through a photo', 2, () => sendListingPhotos(member, photo)],
    ['at the second photo of a call', 7, () => sendListingPhotos(member, photo, photo)],
    ['during an avatar', 1, () => sendAvatar(member)],
    ['during a photo of a certificate', 2, () => sendCertificate(member, photo[1], 'cover.jpg')],
  ])('%s, the member is told so and nothing is left', async (_, files, send) => {
    const before = await whatIsStored()
    failAfter(files)
    expect(await send()).toMatchObject(FULL)
    await advance(0)
    expect(await whatIsStored()).toEqual(before)
  })

  it('a new certificate is refused and the old one stays', async () => {
    await sendCertificate(member)
    failAfter(0)
    expect(await sendCertificate(member, `${PDF}, renewed`)).toMatchObject(FULL)
    expect(await (await fetchAs(member, '/api/settings/insurance/certificate')).text()).toBe(PDF)
  })

  it('the last of the disk is left for the database', async () => {
    // `vi.mock` would miss the storage module when another file has already loaded it into this process.
    const statfs = vi
      .spyOn(files, 'statfs')
      .mockResolvedValue({ bsize: 4096, blocks: 10_000_000, bavail: 20_000 })
    syncBuiltinESMExports()
    const answer = await sendCertificate(member)
    statfs.mockRestore()
    syncBuiltinESMExports()

    expect(answer).toMatchObject(FULL)
    expect((await sendCertificate(member)).status).toBe(200)
  })

  it('an S3 store’s own word for it is understood', async () => {
    failAfter(0, () => Promise.reject(Object.assign(new Error('Full'), { name: 'XMinioStorageFull' })))
    expect(await sendCertificate(member)).toMatchObject(FULL)
  })

  it('the operator is told once a day, however many uploads fail', async () => {
    const warnings = async () =>
      (await inboxOf(operator.profile.email)).filter(({ subject }) => subject === 'The storage is full')
        .length
    await advance(24)
    const before = await warnings()

    failAfter(0)
    await Promise.all([1, 2, 3].map(() => sendCertificate(member)))
    await advance(23)
    await sendAvatar(member)
    expect(await warnings()).toBe(before + 1)

    await advance(1)
    await sendAvatar(member)
    expect(await warnings()).toBe(before + 2)
  })

  it('and the database with it, the operator is still told, once', async () => {
    await advance(0)
    const { db, mailer } = site.runtime
    const sending = vi.spyOn(mailer, 'send')
    await db.execute(sql`
      create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$`)
    for (const table of [unclaimedFiles, storageAlerts]) {
      await db.execute(sql`create trigger no_room before insert on ${table} execute function no_room()`)
    }

    const answers = [await sendCertificate(member), await sendAvatar(member), await sendCertificate(member)]
    await vi.waitUntil(() => sending.mock.settledResults.length > 0, { timeout: 20_000 })
    await db.execute(sql`drop function no_room cascade`)
    expect(answers).toMatchObject([FULL, FULL, FULL])
    expect(sending.mock.calls).toMatchObject([
      [{ to: operator.profile.email, subject: 'The storage is full' }],
    ])
  })
})

describe('the sweep of unclaimed files', () => {
  it('finds what a store kept although it stopped answering', async () => {
    const before = await storedKeys(site.runtime)
    failAfter(2, (put, file) => put(...file).then(() => Promise.reject(new Error('socket hang up'))))
    const deleting = vi.spyOn(site.runtime.storage, 'delete').mockRejectedValue(new Error('socket hang up'))
    expect(await sendListingPhotos(member, photo)).toMatchObject({
      status: 503,
      message: expect.stringContaining('Our storage is not working'),
    })
    expect(await storedKeys(site.runtime)).not.toEqual(before)

    deleting.mockRestore()
    await advance(1)
    expect(await storedKeys(site.runtime)).toEqual(before)
    expect((await inboxOf(operator.profile.email))[0].subject).toBe('The storage is not working')
  })

  it.each([
    ['a photo', 2, () => sendListingPhotos(member, photo)],
    ['a PDF', 0, () => sendCertificate(member)],
  ])('finds the whole and half-written files of %s whose process died', async (_, files, send) => {
    const before = await whatIsStored()
    const stalled = []
    failAfter(files, async (_put, [key]) => {
      await mkdir(join(filesFolder(), key, '..'), { recursive: true })
      await writeFile(join(filesFolder(), `${key}.partial`), 'half')
      await new Promise(() => stalled.push(key))
    })
    void send()
    await vi.waitUntil(() => stalled.length === (files ? 4 : 1), { timeout: 20_000 })
    expect(await whatIsStored()).not.toEqual(before)

    await site.restart()
    await advance(1)
    expect(await whatIsStored()).toEqual(before)
  })

  it('leaves the files of an upload that finished', async () => {
    const [{ url }] = (await sendListingPhotos(member, photo)).data
    await advance(2)
    expect((await fetchAs(member, url)).status).toBe(200)
    expect(await site.runtime.db.$count(unclaimedFiles)).toBe(0)
  })
})
