import { expect, it } from 'vitest'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { startSite } from '../../support/site'
import { play, RUNS } from './play'

const site = startSite()

// Few of the rentals that are left to chance get as far as a claim, so these are hurried there.
it('pays out no more than each dialog showed, through any dispute', { timeout: RUNS * 90_000 }, async () => {
  expectConsoleError(/a money move needs the operator|a refund failed/)
  const { deeds } = await play(site, { weights: { quarrel: 24, wait: 3, party: 2, operator: 1 }, length: 36 })

  const steps = ['agree', 'change', 'offer', 'take_offer', 'reject', 'withdraw'].map(
    (step) => `${step} claim`,
  )
  expect([...deeds]).toEqual(expect.arrayContaining([...steps, 'Returned', 'settle']))
})
