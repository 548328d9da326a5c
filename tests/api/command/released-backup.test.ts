import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { restore } from '@/server/command/backup/restore'
import { requestComparison } from '@/server/payments'
import { ok } from '../../support/call-api'
import { emptyInstallations, whileOpen } from '../../support/installations'
import {
  answerClaim,
  answerProposal,
  booksOf,
  confirmPayment,
  setStatus,
  payDifference,
  readOrder,
  statusOf,
} from '../../support/orders'
import { setUpPayouts } from '../../support/payouts'
import { advance, newMember } from '../../support/site'

/*
 * Commit b3b409e wrote this file with `kitaroo backup`. Never make it again with later code. Its site ran with
 * DEMO_SEED=off, CURRENCY=aud and OWNER_COMMISSION_PERCENT=3, and the orders were made through its API. Each is for
 * $100 of rent, a $5 fee and a $500 deposit. Suburbs outside one postcode were deleted first, to keep the file small.
 */
const FILE = fileURLToPath(new URL('released-backup.tar.gz', import.meta.url))
const MADE_AT = new Date('2026-12-29T23:04:00Z')

const owner = { token: 'P4c24Yq5kERuN8KkMw8sqTCKOoVnMWrRraTEsxweQ7M' }
const ownerWithoutPayouts = { token: 'Pu7-26Keqje9qmj5kz4hZAR6OkeW85RrZLgtxKwMOGU' }
const renter = { token: 'Q6wk54sUhdEFI6aDRXTDAtHE-XJQPSnGwwc2p114STg' }
const orders = {
  owed: { id: '0b6bf371-087f-4ab9-b212-b0cd01704dc7' },
  returned: { id: 'dfa97a5b-fa6c-44d4-a3f0-ca17766c0047' },
  openClaim: { id: '012c812d-d24f-43c8-a476-89c45f0c56c0' },
  agreedClaim: { id: '26d3dd9b-beac-4490-9c7a-fa49f1e9ea9a' },
  pickedUp: { id: '6cde0dba-6870-4896-93d8-5a91b21aca0e' },
  dateChange: { id: '4ee5e542-be0f-4d92-9a01-307bc973bb1c' },
  accepted: { id: '4a3c31b2-c0c0-4acd-9aaf-6d22090f0d9a' },
  toCancel: { id: 'bdc41cf7-a8ec-47c3-88d3-a250076d41d4' },
  pending: { id: '820ac9f4-4614-45d3-95a0-492b1f8f5121' },
}

const newInstallation = emptyInstallations()

async function eachOrder(read) {
  const results = {}
  for (const [name, order] of Object.entries(orders)) results[name] = await read(order)
  return results
}

async function agreeToOpenClaim(party, order) {
  const open = (await readOrder(party, order)).claims.find(({ status }) => status === 'open')
  expect((await answerClaim(party, order, open, 'agree', { amount: open.amount })).status).toBe(200)
}

async function finishEveryOrder() {
  await setUpPayouts(ownerWithoutPayouts)
  await setStatus(owner, orders.pending, 'Accepted')
  await setStatus(renter, orders.toCancel, 'Canceled')
  await agreeToOpenClaim(renter, orders.openClaim)
  await agreeToOpenClaim(owner, orders.agreedClaim)

  const { date_change: proposal } = await readOrder(owner, orders.dateChange)
  await answerProposal(owner, orders.dateChange, proposal, 'agree')
  await confirmPayment(renter, await payDifference(renter, orders.dateChange, proposal))

  await advance(48)
  for (const order of [orders.pickedUp, orders.dateChange]) await setStatus(owner, order, 'Returned')
  await advance(6 * 24)
}

it('a backup made by the released version restores, and its orders finish to the cent on their old terms', async () => {
  const site = await newInstallation({ settings: { CURRENCY: 'aud' } })
  await restore(site, FILE, false)

  async function play(runtime) {
    await requestComparison(runtime, runtime.db)
    await advance(0)
    expect(await eachOrder((order) => statusOf(renter, order))).toEqual({
      owed: 'Completed',
      returned: 'Returned',
      openClaim: 'Disputed',
      agreedClaim: 'Disputed',
      pickedUp: 'PickedUp',
      dateChange: 'PickedUp',
      accepted: 'Accepted',
      toCancel: 'Accepted',
      pending: 'Pending',
    })

    await finishEveryOrder()

    // The old commission is taken and no deposit cost, whatever today's settings say.
    const plain = { held: 0, captured: 60_500, refunded: 50_000, transferred: 9700 }
    expect(await eachOrder(booksOf)).toEqual({
      owed: plain,
      returned: plain,
      openClaim: { ...plain, refunded: 50_000 - 12_050, transferred: 9700 + 12_050 },
      agreedClaim: { ...plain, refunded: 50_000 - 10_000 + 3000, transferred: 6790 + 10_000 },
      pickedUp: plain,
      dateChange: { ...plain, captured: 71_000, transferred: 19_400 },
      accepted: plain,
      toCancel: { ...plain, refunded: 55_000, transferred: 4850 },
      pending: plain,
    })

    const { token } = await newMember({ operator: true })
    const body = { start_date: '29/12/2026', end_date: '31/01/2027' }
    expect(await ok('GET', '/api/admin/cases', { token })).toEqual([])
    expect(await ok('POST', '/api/admin/reconciliation', { token, body })).toMatchObject({
      is_complete: true,
      differences: [],
    })
  }
  await whileOpen(site, play, MADE_AT)
})
