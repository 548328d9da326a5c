import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { findTransition, movesOpenTo, ORDER_STATUSES, TRANSITIONS } from '@/lib/orders/lifecycle'
import { OWNER_TABS, RENTER_TABS } from '@/lib/orders/tabs'

const dayBefore = { today: '2027-03-09', pickupDay: '2027-03-10' }
const onTheDay = { ...dayBefore, today: '2027-03-10' }

/** Maps each status that the actor can move on to the statuses they can move it to. */
function movesOf(actor, days) {
  const moves = ORDER_STATUSES.map((status) => [status, movesOpenTo(actor, status, days).map(({ to }) => to)])
  return Object.fromEntries(moves.filter(([, targets]) => targets.length > 0))
}

describe('who may do what', () => {
  const afterHandover = { PickedUp: ['Returned', 'Disputed'], Returned: ['Completed', 'Disputed'] }

  test('from the pickup day a renter can no longer cancel an accepted order', () => {
    expect(movesOf('renter', onTheDay)).toEqual({
      Pending: ['Canceled'],
      Accepted: ['PickedUp', 'Disputed'],
      ...afterHandover,
    })
  })

  test('an owner answers requests and can still cancel on the pickup day', () => {
    expect(movesOf('owner', onTheDay)).toEqual({
      Pending: ['Accepted', 'Declined'],
      Accepted: ['PickedUp', 'Canceled', 'Disputed'],
      ...afterHandover,
    })
  })

  test('the operator cancels, steps in and decides', () => {
    expect(movesOf('operator', onTheDay)).toEqual({
      Pending: ['Canceled'],
      Accepted: ['Canceled', 'Disputed'],
      PickedUp: ['Disputed'],
      Returned: ['Disputed'],
      Disputed: ['Completed', 'Canceled'],
    })
  })

  test('the system acts on deadlines and settled claims', () => {
    expect(movesOf('system', onTheDay)).toEqual({
      Pending: ['Canceled', 'Expired'],
      Accepted: ['Returned'],
      Returned: ['Completed'],
      Disputed: ['Accepted', 'PickedUp', 'Returned', 'Completed', 'Canceled'],
    })
  })

  test.each(['renter', 'owner', 'operator'])(
    'before the pickup day the %s can only cancel an accepted order',
    (actor) => {
      expect(movesOf(actor, dayBefore).Accepted).toEqual(['Canceled'])
    },
  )

  test('a declined request cannot be accepted from an older tab', () => {
    expect(findTransition('Declined', 'Accepted', 'owner', dayBefore)).toBeUndefined()
  })
})

test.each([
  ['cart', 'Pending', 'system', 'hold'],
  ['Pending', 'Accepted', 'owner', 'capture'],
  ['Pending', 'Declined', 'owner', 'release'],
  ['Pending', 'Canceled', 'renter', 'release'],
  ['Pending', 'Expired', 'system', 'release'],
  ['Accepted', 'Canceled', 'renter', 'refund-by-terms'],
  ['Accepted', 'Canceled', 'owner', 'refund-all'],
  ['Returned', 'Disputed', 'owner', 'freeze'],
  ['Returned', 'Completed', 'system', 'pay-out'],
  ['Disputed', 'Completed', 'operator', 'as-settled'],
])('%s to %s by the %s: %s', (from, to, actor, money) => {
  expect(findTransition(from, to, actor, dayBefore).money).toBe(money)
})

test('no move is listed twice, and every move a person makes has a button', () => {
  const moves = TRANSITIONS.flatMap(({ from, to, by }) => by.map((actor) => `${from} ${to} ${actor}`))
  expect(new Set(moves).size).toBe(moves.length)
  expect(TRANSITIONS.filter(({ by, label }) => !by.includes('system') && !label)).toEqual([])
})

test('the diagram in the manual is the table', () => {
  const actors = new Map()
  for (const { from, to, by } of TRANSITIONS) {
    const arrow = `${from === 'cart' ? '[*]' : from} --> ${to}`
    actors.set(arrow, [...(actors.get(arrow) ?? []), ...by])
  }
  const lines = [...actors].map(([arrow, by]) => `${arrow}: ${by.join(', ')}`)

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
