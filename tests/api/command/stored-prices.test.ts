import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, it } from 'vitest'
import { Agreement } from '@/components/orders/documents/agreement'
import { Receipt } from '@/components/orders/documents/receipt'
import { getMember } from '@/server/accounts'
import { restore } from '@/server/command/backup/restore'
import { readReceipt } from '@/server/flows/order-receipt'
import { findOrderRecord } from '@/server/flows/order-record'
import { orders } from '@/server/orders/tables'
import { call, dispatch, ok } from '../../support/call-api'
import { emptyInstallations, whileOpen } from '../../support/installations'
import { confirmPayment, enterCard } from '../../support/orders'
import { advance, newMember } from '../../support/site'

/*
 * stored-prices.json holds what commit 4d34821, the last to store a price as fixed fields, gave for these two backups.
 * Never make it or them again with later code.
 */
const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url))
const FIGURES = JSON.parse(readFileSync(pathOf('stored-prices.json'), 'utf8'))

/** released-backup.test.ts describes it. */
const RELEASED = {
  file: 'released-backup.tar.gz',
  at: new Date('2026-12-29T23:04:00Z'),
  owner: { token: 'P4c24Yq5kERuN8KkMw8sqTCKOoVnMWrRraTEsxweQ7M' },
  renters: [{ token: 'Q6wk54sUhdEFI6aDRXTDAtHE-XJQPSnGwwc2p114STg' }],
}

/**
 * Made by commit 4d34821 with a 7% commission and a 1.7% deposit cost. Its orders have both discounts, several
 * listings, late cancellations, claims each way, overdue gear and date changes. Each renter is in a checkout.
 */
const AT_0025 = {
  file: 'backup-0025.tar.gz',
  at: new Date('2027-03-01T00:00:00Z'),
  owner: { token: 'UeILsVQw81hxD-6p44W2iLiyNXjXp-e_I3Q8a31jQPc' },
  renters: [
    {
      token: 'doD6U8lqaW2M7fISbquzzhg1vpJvsy_3_PTfrShV4nI',
      secret: 'pi_d211e543cccd2e55c79200ba_secret_6a08b2904db433d457c880e4',
    },
    {
      token: 'uJ3RWakG9brMfZVfz_GPLcYN6mZdHXD-xoB3KvRcbno',
      secret: 'pi_3bf45adbd6a62d5b0db661f9_secret_3129dbbff1de6ea0e08e82ee',
    },
  ],
}

const newInstallation = emptyInstallations()

const pick = (from, names) => from && Object.fromEntries(names.map((name) => [name, from[name]]))

/** The text of each row that shows an amount. */
const amountRows = (document, props) =>
  [...renderToStaticMarkup(createElement(document, props)).matchAll(/<(?:tr|dt)\b.*?<\/(?:tr|dd)>/g)]
    .map(([row]) => row.replace(/(\s*<[^>]*>)+/g, ' ').trim())
    .filter((row) => row.includes('$'))

async function sheetAt(path, { token }) {
  const headers = { authorization: `Bearer ${token}` }
  const response = await dispatch(new Request(`http://127.0.0.1:3000${path}`, { headers }))
  return (await response.text()).trim().split(/\r?\n/)
}

async function figuresOfOrder(runtime, operator, renters, id) {
  const order = await ok('GET', `/api/admin/orders/${id}`, operator)
  const { record } = await findOrderRecord(runtime, await getMember(runtime.db, operator.profile.id), id)
  const quotes = await Promise.all(
    renters.map((renter) => call('GET', `/api/orders/${id}/cancellation`, renter)),
  )
  return {
    ...pick(order, ['status', 'price_info', 'owner_earnings', 'deposit_cost']),
    ...pick(order, ['suggested_late_charge', 'max_awards']),
    date_change: pick(order.date_change, ['price_info', 'difference', 'owner_difference']),
    cancellation: quotes.find(({ success }) => success)?.data ?? null,
    agreement: amountRows(Agreement, { record }),
    receipt: amountRows(Receipt, { record, receipt: await readReceipt(runtime, record) }),
  }
}

async function figuresOfSite(runtime, { owner, renters }) {
  const operator = await newMember({ operator: true })
  const stored = await runtime.db.select({ id: orders.id }).from(orders).orderBy(orders.number)
  return {
    orders: await Promise.all(stored.map(({ id }) => figuresOfOrder(runtime, operator, renters, id))),
    earnings: pick(await ok('GET', '/api/earnings', owner), ['paid', 'breakdown', 'upcoming', 'listings']),
    statement: await sheetAt('/api/earnings/statement?year=2027', owner),
    ownerTotals: await sheetAt('/api/admin/owner-totals?year=2027', operator),
    insights: (await ok('GET', '/api/admin/insights', operator)).totals,
  }
}

it.each([RELEASED, AT_0025])(
  'every figure of the orders in $file is unchanged, and so are the books once the orders have run their course',
  async (backup) => {
    const site = await newInstallation({ settings: { CURRENCY: 'aud' } })
    await restore(site, pathOf(backup.file), false)

    async function play(runtime) {
      const opened = await figuresOfSite(runtime, backup)
      // A checkout makes its order only if the price that it stored equals today's.
      for (const renter of backup.renters.filter(({ secret }) => secret))
        expect((await confirmPayment(renter, await enterCard(renter.secret))).status).toBe(200)
      await advance(70 * 24)
      const { orders: _, ...later } = await figuresOfSite(runtime, backup)
      expect({ opened, later }).toEqual(FIGURES[backup.file])
    }
    await whileOpen(site, play, backup.at)
  },
)
