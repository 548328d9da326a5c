import assert from 'node:assert/strict'
import { z } from 'zod'
import { createClient } from './client'
import { advance, booksOf, newMember, postStatus, publishCamera, requestRental, statusOf } from './steps'

async function fetchOk(url: URL) {
  const response = await fetch(url)
  assert.equal(response.status, 200, `${url.pathname} answered ${response.status}`)
  return response.text()
}

/** Lists, finds, pays for and accepts a rental on a demo. Gives a check that all of it is still there. */
export async function runMainJob(url: string) {
  const site = createClient(url)
  const [owner, renter] = [await newMember(site), await newMember(site)]
  const listing = await publishCamera(site, owner)

  const results = z.object({ data: z.array(z.object({ id: z.number() })) })
  const found = await site.get(results, `/api/products/search?search=${encodeURIComponent(listing.name)}`)
  assert.equal(found.data[0]?.id, listing.id)

  const page = await fetchOk(new URL(`/equipment/${listing.slug}`, url))
  assert.ok(page.includes(listing.name), "The listing's page lacks its name.")
  for (const file of new Set(page.match(/\/(_next\/static|generated)\/[\w./~-]+\.\w+/g)))
    await fetchOk(new URL(file, url))

  const order = await requestRental(site, renter, listing.id, 10)
  await advance(site, 0)
  assert.deepEqual(await booksOf(site, order.id), { held: order.cents, captured: 0 })
  await postStatus(site, owner, order.id, 'Accepted')

  async function check() {
    await advance(site, 0)
    assert.equal(await statusOf(site, renter, order.id), 'Accepted')
    assert.deepEqual(await booksOf(site, order.id), { held: 0, captured: order.cents })
    // Twice, so that behind a proxy each instance serves it.
    for (const photoUrl of [listing.photoUrl, listing.photoUrl]) await fetchOk(new URL(photoUrl, url))
  }
  await check()
  return check
}
