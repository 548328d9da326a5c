import { expect, it } from 'vitest'
import { moneyMoves } from '@/server/payments/tables'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { startSite } from '../../support/site'
import { FINISHED } from './actions'
import { play, RUNS } from './play'
import { FAULTS } from './provider'

const site = startSite()

it(
  'keeps days, deadlines and books right through any sequence of events',
  { timeout: RUNS * 90_000 },
  async () => {
    expectConsoleError(/a money move needs the operator|a refund failed/)
    const weights = {
      party: 14,
      wait: 6,
      request: 3,
      blindMove: 1,
      operator: 2,
      retry: 1,
      webhooks: 1,
      payouts: 1,
    }
    const { statuses, faults } = await play(site, { weights, length: 32 })

    const made = (await site.runtime.db.select().from(moneyMoves)).filter(({ status }) => status === 'done')
    expect(statuses).toEqual(
      new Set(['Pending', 'Accepted', 'PickedUp', 'Returned', 'Disputed', ...FINISHED]),
    )
    expect(new Set(made.map(({ kind }) => kind))).toEqual(
      new Set(['capture', 'release', 'refund', 'transfer']),
    )
    expect(faults).toEqual(new Set(FAULTS))
  },
)
