import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { backup } from '@/server/command/backup/backup'
import { restore } from '@/server/command/backup/restore'
import { appliedMigrations, applyMigrations, knownMigrations } from '@/server/command/migrations'
import { openDatabase } from '@/server/platform/database/open-database'
import { openQueue } from '@/server/platform/jobs/queue'
import { createLog } from '@/server/platform/log'
import { call, ok } from '../../support/call-api'
import { emptyInstallations, whileOpen } from '../../support/installations'
import { booksOf, canBook, mailAbout, setStatus, readOrder } from '../../support/orders'
import { advance, inboxOf } from '../../support/site'
import { packageRoot } from '../../support/test-database'

// The logins and the order in first-release.sql.
const owner = { token: '2XsC5dPhLG_ZO_edMO1adIeYgKQx2DFeycHv3aHwRiY' }
const renter = { token: 'v3G1Wbl5hid6lDK6evrjFNTzhrM0De8J1QaZICqeO68' }
const order = { id: '143a7937-5c47-469d-b362-e58c746b13c5' }
const photoInDraft = '7b0f8c52-3d1e-4a6b-9c47-5e2f1a8d6b30'
const mail = { to: 'queued@example.com', subject: 'Queued', text: 'Hello', html: '<p>Hello</p>' }

const newInstallation = emptyInstallations()
let old, file

beforeAll(async () => {
  old = await newInstallation()
  const log = createLog('error')
  const connection = await openDatabase(old.config, log)
  await applyMigrations(connection.db, knownMigrations(packageRoot).slice(0, 2))
  await connection.executeSql(await readFile(new URL('first-release.sql', import.meta.url), 'utf8'))
  await connection.executeSql(`
    insert into photos (id, uploader_id, visibility, width, height, widths, placeholder, created_at)
    values ('${photoInDraft}', 1, 'public', 400, 300, '{400}', '', '2027-03-01')`)
  const queue = await openQueue(connection, log)
  await queue.add(connection.db, { name: 'send-mail', payload: mail })
  await queue.close()
  await connection.close()

  file = join(old.folder, 'backup.tar.gz')
  await backup(old, file)
})

async function expectItCarriesOn({ db, storage }) {
  expect(await appliedMigrations(db)).toHaveLength(knownMigrations(packageRoot).length)
  const listing = await ok('GET', '/api/products/1')
  expect(listing).toMatchObject({ name: 'Sony FX3' })
  expect((await ok('GET', '/api/products/search?search=FX3')).data).toMatchObject([{ id: 1 }])
  expect(await readOrder(renter, order)).toMatchObject({ status: 'Accepted' })
  // The sandbox's float, and the order's $605 less its card fee.
  expect(await ok('GET', '/api/demo/balance')).toMatchObject({ available: 10_000_000 + 59_441, pending: 0 })
  expect(await ok('GET', '/api/chats/1/messages', owner)).toHaveLength(2)
  expect(await inboxOf(mail.to)).toMatchObject([{ subject: 'Queued' }])
  for (const id of [listing.photos[0].id, photoInDraft]) {
    await storage.put(`photos/${id}/400.webp`, Uint8Array.of(1))
    expect((await call('GET', `/media/photos/${id}/400.webp`)).status).toBe(200)
  }
  expect(await canBook(listing, '06/03/2027', '06/03/2027')).toBe(false)

  await advance(4 * 24)
  const profile = await ok('GET', '/api/settings/profile', renter)
  expect(await mailAbout({ profile }, 'Pickup tomorrow')).toHaveLength(1)

  expect((await setStatus(owner, order, 'Canceled', 'The camera is being repaired')).status).toBe(200)
  expect(await booksOf(order)).toMatchObject({ captured: 60_500, refunded: 60_500 })
}

describe('data from the first release', () => {
  it('opens with its logins, order, messages and queued mail, and the order gets its reminder and a refund', () =>
    whileOpen(old, expectItCarriesOn))

  it('does the same from a backup made before the upgrade', async () => {
    const restored = await newInstallation()
    await restore(restored, file, false)
    await whileOpen(restored, expectItCarriesOn)
  })
})
