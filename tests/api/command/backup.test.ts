import { readFile, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { readArchive, writeArchive } from '@/server/command/backup/archive'
import { backup } from '@/server/command/backup/backup'
import { listForeignKeys, listTables, nameOf } from '@/server/command/backup/catalogue'
import { restore } from '@/server/command/backup/restore'
import { writeBackup } from '@/server/command/backup/write-backup'
import { discardFiles } from '@/server/photos'
import { queueMail } from '@/server/platform/mail/queue-mail'
import { openStorage } from '@/server/platform/storage/open-storage'
import { dispatch, ok } from '../../support/call-api'
import { emptyInstallations, storeUrl, whileOpen } from '../../support/installations'
import { newRental, newRequest, readOrder } from '../../support/orders'
import { inboxOf } from '../../support/site'
import { postgresUrl } from '../../support/test-database'

const newInstallation = emptyInstallations()
let source, target, file, rental, before

/** What a member sees, and a digest of every table. */
async function contentsOf({ db }) {
  const listing = await ok('GET', `/api/products/${rental.listing.id}`)
  const [photoUrl] = /\/media\/[^" ]+/.exec(JSON.stringify(listing))
  const photo = await dispatch(new Request(`http://127.0.0.1${photoUrl}`))
  expect(photo.status).toBe(200)

  const tables = {}
  await db.transaction(async (tx) => {
    await tx.execute(sql`set local time zone 'UTC'`)
    for (const table of await listTables(tx)) {
      const digest = sql`md5(string_agg(md5(t::text), '' order by md5(t::text) collate "C"))`
      tables[table.table] = (await tx.execute(sql`select ${digest} from ${nameOf(table)} t`)).rows
    }
  })
  const order = await readOrder(rental.renter, rental.order)
  const foreignKeys = (await listForeignKeys(db)).length
  return { listing, order, tables, foreignKeys, photo: Buffer.from(await photo.arrayBuffer()) }
}

beforeAll(async () => {
  source = await newInstallation({ onPostgres: false })
  await whileOpen(source, async (runtime) => {
    rental = await newRental({ details: 'Zoë’s "A-cam" \\ {spare}, NULL 📷\nServiced last month.' })
    await runtime.jobs.drain()
    await queueMail(runtime, runtime.db, 'queued@example.com', { subject: 'Queued', paragraphs: ['Hello.'] })
    before = await contentsOf(runtime)
  })
  file = join(source.folder, 'backup.tar.gz')
  await backup(source, file)
  target = await newInstallation({ onS3: Boolean(storeUrl) })
})

describe('a backup of an embedded installation', () => {
  it('is private, and is never written over', async () => {
    expect((await stat(file)).mode & 0o777).toBe(0o600)
    await expect(backup(source, file)).rejects.toThrow('already exists')
  })

  it('changes nothing when it is cut short, is something else or comes from a newer version', async () => {
    const spoiled = join(source.folder, 'spoiled.tar.gz')
    for (const bytes of [(await readFile(file)).subarray(0, -20), 'not an archive']) {
      await writeFile(spoiled, bytes)
      await expect(restore(target, spoiled, false)).rejects.toThrow('is not a whole Kitaroo backup')
    }
    async function* fromTheFuture() {
      for await (const { path, bytes } of readArchive(file)) {
        const later = () => Buffer.from(bytes.toString().replace(']', ',9999999999999]'))
        yield { path, bytes: path === 'manifest.json' ? later() : bytes }
      }
    }
    await writeArchive(spoiled, fromTheFuture())
    await expect(restore(target, spoiled, false)).rejects.toThrow('was made by a newer Kitaroo')
    const stored = (await openStorage(target.config)).keys()
    expect(await stored.next()).toMatchObject({ done: true })
  })

  it('is refused by storage that holds files, unless they are to be kept', async () => {
    await (await openStorage(target.config)).put('other/file.txt', Buffer.from('kept'))
    await expect(restore(target, file, false)).rejects.toThrow('pass --keep-files')
    expect(await restore(target, file, true)).toMatch(/^Restored \d+ rows and \d+ files/)
  })

  it('serves the same orders and photos once restored, sends its queued mail and takes new orders', async () => {
    await whileOpen(target, async (runtime) => {
      expect(await contentsOf(runtime)).toEqual(before)
      expect(await inboxOf('queued@example.com')).toHaveLength(1)
      const { renter, order } = await newRequest()
      expect((await readOrder(renter, order)).status).toBe('Pending')
    })
  })

  it('is refused by a database that is not empty', async () => {
    await expect(restore(target, file, true)).rejects.toThrow('The database is not empty')
  })
})

describe.runIf(postgresUrl)('a backup of a running site on PostgreSQL', () => {
  it('holds one moment, whatever is written meanwhile', async () => {
    const [later, copy] = [join(source.folder, 'running.tar.gz'), await newInstallation()]
    const atTheStart = await whileOpen(target, async (runtime) => {
      await runtime.jobs.drain()
      const contents = await contentsOf(runtime)
      const { db } = runtime
      const begin = db.transaction.bind(db)
      // An order is placed just after the backup's first statement.
      const transaction = vi.spyOn(db, 'transaction').mockImplementationOnce((work, options) =>
        begin(async (tx) => {
          await tx.execute(sql`select 1`)
          await newRequest()
          return work(tx)
        }, options),
      )
      await writeBackup(db, runtime.storage, later)
      transaction.mockRestore()
      return contents
    })
    await restore(copy, later, false)
    expect(await whileOpen(copy, contentsOf)).toEqual(atTheStart)
  })

  it('keeps a file that a member removes after the snapshot, which the site deletes afterwards', async () => {
    const later = join(source.folder, 'removing.tar.gz')
    await whileOpen(target, async (runtime) => {
      const { db, jobs, storage } = runtime
      const key = 'removed/late.txt'
      await storage.put(key, Buffer.from('named by the snapshot'))

      // The backup stops at this table, with its snapshot taken, until the transaction ends.
      let backingUp, draining
      await db.transaction(async (tx) => {
        await tx.execute(sql`lock table favourites`)
        backingUp = backup(target, later)
        const waiting = sql`select from pg_locks where not granted and relation = 'favourites'::regclass`
        await expect.poll(async () => (await db.execute(waiting)).rows, { timeout: 30_000 }).toHaveLength(1)

        await discardFiles(runtime, db, [key])
        const handOn = vi.spyOn(jobs, 'enqueue')
        draining = jobs.drain()
        await expect.poll(() => handOn, { timeout: 30_000 }).toHaveBeenCalled()
      })
      await Promise.all([backingUp, draining])

      const paths = []
      for await (const { path } of readArchive(later)) paths.push(path)
      expect(paths).toContain(`files/${key}`)
      expect(await storage.get(key)).toBeNull()
    })
  })
})
