import { count, inArray, min, sum } from 'drizzle-orm'
import pTimeout from 'p-timeout'
import { Gauge, type Registry } from 'prom-client'
import { SECOND_MS } from '@/lib/calendar/durations'
import { moneyMoves } from '../../payments/tables'
import type { Runtime } from '../../platform/runtime'

/** Inside Prometheus's own ten, so that a silent database is reported as down and the scrape still succeeds. */
const PATIENCE_MS = 5 * SECOND_MS

const UNSETTLED = ['waiting', 'parked', 'pending', 'failed'] as const

const unsettledMoney = ({ db }: Runtime) =>
  db
    .select({
      status: moneyMoves.status,
      moves: count(),
      cents: sum(moneyMoves.amountCents).mapWith(Number),
      since: min(moneyMoves.createdAt),
    })
    .from(moneyMoves)
    .where(inArray(moneyMoves.status, UNSETTLED))
    .groupBy(moneyMoves.status)

/** Figures from the database, so every instance reports the same. Gives the function that reads them afresh. */
export function sharedGauges(runtime: Runtime, registry: Registry) {
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `kitaroo_${name}`, help, labelNames, registers: [registry] })

  const isUp = gauge('database_up', 'Whether the database answered this scrape.')
  const jobs = gauge('jobs', 'Jobs that are not done.', 'state')
  const queueAge = gauge('queue_age_seconds', 'How long the oldest ready job has waited.')
  const moves = gauge('unsettled_moves', 'Captures, releases, refunds and transfers not yet made.', 'status')
  const cents = gauge('unsettled_cents', 'What those moves add up to.', 'status')
  const moveAge = gauge('unsettled_age_seconds', 'The age of the oldest of those moves.', 'status')

  async function read() {
    const [backlog, money] = await Promise.all([runtime.jobs.backlog(), unsettledMoney(runtime)])
    const { oldestReadySeconds, ...byState } = backlog
    queueAge.set(oldestReadySeconds)
    for (const [state, total] of Object.entries(byState)) jobs.set({ state }, total)

    const now = runtime.clock.now().getTime()
    for (const status of UNSETTLED) {
      const row = money.find((candidate) => candidate.status === status)
      moves.set({ status }, row?.moves ?? 0)
      cents.set({ status }, row?.cents ?? 0)
      moveAge.set({ status }, (now - (row?.since?.getTime() ?? now)) / SECOND_MS)
    }
  }

  return () =>
    pTimeout(read(), { milliseconds: PATIENCE_MS }).then(
      () => isUp.set(1),
      () => isUp.set(0),
    )
}
