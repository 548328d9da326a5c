import { eq, sql } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'
import { listingPhotos } from '@/server/listings/tables'
import { ok } from '../../support/call-api'
import { draftGear, uploadPhoto } from '../../support/listings'
import { newRequest } from '../../support/orders'
import { advance, newMember, startSite } from '../../support/site'

const site = startSite()

const advanceDays = (days) => advance(days * 24)
const isKept = async ({ url }) => (await site.runtime.storage.get(url.replace('/media/', ''))) !== null
const renew = ({ token }, ...photos) =>
  ok('POST', '/api/settings/listing/photos/renew', { token, body: { ids: photos.map(({ id }) => id) } })
const detach = ({ id }) => site.runtime.db.delete(listingPhotos).where(eq(listingPhotos.photoId, id))

describe('the sweep of uploads', () => {
  it('removes an unused photo and its files after 30 days, unless its own draft renews it', async () => {
    const owner = await newMember()
    const [forgotten, drafted] = [await uploadPhoto(owner), await uploadPhoto(owner)]
    await advanceDays(29)
    expect(await isKept(forgotten)).toBe(true)
    expect(await renew(owner, drafted)).toEqual({ missing: [] })
    expect(await renew(await newMember(), forgotten)).toEqual({ missing: [forgotten.id] })

    await advanceDays(2)
    await advance(0)
    expect(await isKept(forgotten)).toBe(false)
    expect(await isKept(drafted)).toBe(true)
    expect(await renew(owner, forgotten, drafted)).toEqual({ missing: [forgotten.id] })
  })

  it('keeps what a listing or an order uses, until nothing does', async () => {
    const { owner, listing } = await newRequest()
    const [ordered] = listing.photos
    const listed = await uploadPhoto(owner)
    await draftGear(owner, { photos: [listed.id] })
    await detach(ordered)
    await advanceDays(31)
    expect([await isKept(ordered), await isKept(listed)]).toEqual([true, true])

    await detach(listed)
    await advanceDays(31)
    expect([await isKept(ordered), await isKept(listed)]).toEqual([true, false])
  })

  it('keeps what a table that it has never heard of refers to', async () => {
    const { db } = site.runtime
    const photo = await uploadPhoto(await newMember())
    await db.execute(sql`create table "Albums" ("Cover" uuid references photos on delete cascade)`)
    await db.execute(sql`insert into "Albums" values (${photo.id})`)
    await advanceDays(31)
    expect(await isKept(photo)).toBe(true)
  })

  it('can see every column that holds a photo, because each has a foreign key', async () => {
    const { rows } = await site.runtime.db.execute(sql`
      select table_name, column_name from information_schema.columns
      where table_schema = 'public' and column_name like '%photo_id' and not exists (
        select from pg_constraint
        where conrelid = quote_ident(table_name)::regclass and confrelid = 'photos'::regclass
          and conkey[1] = ordinal_position
      )`)
    expect(rows).toEqual([])
  })
})
