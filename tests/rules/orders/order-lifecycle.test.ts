import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { canTake, ORDER_STATUSES, TRANSITIONS, transitionsOpenTo } from '@/lib/orders/lifecycle'
import { OWNER_TABS, RENTER_TABS } from '@/lib/orders/tabs'

const dayBefore = { today: '2027-03-09', pickupDay: '2027-03-10' }
const onTheDay = { ...dayBefore, today: '2027-03-10' }

/** Maps each status in which the actor can act to the statuses that their actions lead to. */
function targetsOf(actor, days) {
  const rows = ORDER_STATUSES.map((status) => [
    status,
    transitionsOpenTo(actor, status, days).map(({ to }) => to),
  ])
  return Object.fromEntries(rows.filter(([, targets]) => targets.length > 0))
}

describe('who may do what', () => {
  const afterHandover = { PickedUp: ['Returned', 'Disputed'], Returned: ['Completed', 'Disputed'] }

  test('from the pickup day a renter can no longer cancel an accepted order', () => {
    expect(targetsOf('renter', onTheDay)).toEqual({
      Pending: ['Canceled'],
      Accepted: ['PickedUp', 'Disputed'],
      ...afterHandover,
    })
  })

  test('an owner answers requests and can still cancel on the pickup day', () => {
    expect(targetsOf('owner', onTheDay)).toEqual({
      Pending: ['Accepted', 'Declined'],
      Accepted: ['PickedUp', 'Canceled', 'Disputed'],
      ...afterHandover,
    })
  })

  test('the operator cancels, steps in and decides', () => {
    expect(targetsOf('operator', onTheDay)).toEqual({
      Pending: ['Canceled'],
      Accepted: ['Canceled', 'Disputed'],
      PickedUp: ['Disputed'],
      Returned: ['Disputed'],
      Disputed: ['Completed', 'Canceled'],
    })
  })

  test('the system acts on deadlines and settled claims', () => {
    expect(targetsOf('system', onTheDay)).toEqual({
      Pending: ['Canceled', 'Expired'],
      Accepted: ['Returned'],
      Returned: ['Completed'],
      Disputed: ['Accepted', 'PickedUp', 'Returned', 'Completed', 'Canceled'],
    })
  })

  test.each(['renter', 'owner', 'operator'])(
    'before the pickup day the %s can only cancel an accepted order',
    (actor) => {
      expect(targetsOf(actor, dayBefore).Accepted).toEqual(['Canceled'])
    },
  )

  test('a declined request cannot be accepted from an older tab', () => {
    expect(canTake('owner', 'accept', 'Declined', dayBefore)).toBe(false)
  })
})

test.each([
  ['cart', 'Pending', 'system', 'place', 'hold'],
  ['Pending', 'Accepted', 'owner', 'accept', 'capture'],
  ['Pending', 'Declined', 'owner', 'decline', 'release'],
  ['Pending', 'Canceled', 'renter', 'withdraw', 'release'],
  ['Pending', 'Expired', 'system', 'expire', 'release'],
  ['Accepted', 'Canceled', 'renter', 'cancel', 'refund-by-terms'],
  ['Accepted', 'Canceled', 'owner', 'cancel', 'refund-all'],
  ['Returned', 'Disputed', 'owner', 'dispute', 'freeze'],
  ['Returned', 'Completed', 'system', 'complete', 'pay-out'],
  ['Disputed', 'Completed', 'operator', 'complete', 'as-settled'],
])('%s to %s by the %s is "%s": %s', (from, to, actor, action, money) => {
  expect(transitionsOpenTo(actor, from, dayBefore).find((row) => row.to === to)).toMatchObject({
    action,
    money,
  })
})

test('no transition is listed twice, and every action that a person takes has a button', () => {
  const rows = TRANSITIONS.flatMap(({ from, to, by }) => by.map((actor) => `${from} ${to} ${actor}`))
  expect(new Set(rows).size).toBe(rows.length)
  expect(TRANSITIONS.filter(({ by, label }) => !by.includes('system') && !label)).toEqual([])
})

test('an action leads to one status, unless it resumes an order', () => {
  const named = TRANSITIONS.filter(({ action }) => action !== 'resume')
  const targets = new Map(named.map(({ action, to }) => [action, to]))
  expect(named.filter(({ action, to }) => targets.get(action) !== to)).toEqual([])
})

test('the diagram in the manual is the table', () => {
  const actors = new Map()
  for (const { action, from, to, by } of TRANSITIONS) {
    const arrow = `${from === 'cart' ? '[*]' : from} --> ${to}: ${action}`
    actors.set(arrow, [...(actors.get(arrow) ?? []), ...by])
  }
  const lines = [...actors].map(([arrow, by]) => `${arrow} (${by.join(', ')})`)

  const [, diagram] = /stateDiagram-v2\n([^`]+)\n```/.exec(readFileSync('docs/architecture.md', 'utf8'))
  expect(diagram.split('\n').map((line) => line.trim())).toEqual(lines)
})

describe('tabs', () => {
  test('are in display order', () => {
    expect(Object.keys(RENTER_TABS)).toEqual(['active', 'completed', 'canceled', 'all'])
    expect(Object.keys(OWNER_TABS)).toEqual(['new', 'active', 'completed', 'canceled', 'all'])
  })

  test('a request is new to the owner and active to the renter', () => {
    expect(OWNER_TABS.new.statuses).toEqual(['Pending'])
    expect(RENTER_TABS.active.statuses).toContain('Pending')
  })

  test.each([
    ['renter', RENTER_TABS],
    ['owner', OWNER_TABS],
  ])('the %s finds each status under All and one other tab', (_, { all, ...others }) => {
    expect(all.statuses).toEqual(ORDER_STATUSES)
    expect(
      Object.values(others)
        .flatMap(({ statuses }) => statuses)
        .sort(),
    ).toEqual(ORDER_STATUSES.toSorted())
  })
})
