import { describe, expect, it } from 'vitest'
import { nextStep } from '@/lib/order/next-step'
import { CAMERA, lending, order, SERVER_NOW } from '../support/rental-fixtures'

const at = (subject, instant = SERVER_NOW) => nextStep(subject, new Date(instant))
const events = (...pairs) => pairs.map(([type, by]) => ({ type, by, at: SERVER_NOW, message: null }))

describe('the next step of an order', () => {
  it('gives the owner the deadline in the listing’s time zone', () => {
    expect(at(lending({ time_zone: 'Australia/Perth' }))).toEqual({
      sentence: 'Accept or decline by Wed 3 Mar 2027, 8:00 am (Perth time), or the request expires.',
      isYourTurn: true,
    })
  })

  it('tells the renter who they are waiting for', () => {
    expect(at(order())).toEqual({
      sentence:
        'Mia T. needs to answer by Wed 3 Mar 2027, 11:00 am (Melbourne time), and you are charged only if they accept.',
      isYourTurn: false,
    })
  })

  it('asks nothing of the owner while the card is being charged', () => {
    expect(at(lending({ is_capturing: true })).isYourTurn).toBe(false)
  })

  it('takes today from the listing’s zone', () => {
    const instant = '2027-03-07T13:30:00Z'
    expect(at(order({ status: 'Accepted' }), instant).sentence).toBe('Pick up the gear from Mia T. today.')
    expect(at(order({ status: 'Accepted', time_zone: 'Australia/Perth' }), instant)).toEqual({
      sentence: 'Pick up the gear from Mia T. on Mon 8 Mar 2027.',
      isYourTurn: false,
    })
  })

  it('speaks of checking in to a studio', () => {
    const studio = order({ status: 'Accepted', listings: [{ ...CAMERA, type: 'location' }] })
    expect(at(studio).sentence).toBe('Check in with Mia T. on Mon 8 Mar 2027.')
  })

  it('says when gear is overdue', () => {
    expect(at(order({ status: 'PickedUp' }), '2027-03-12T00:00:00Z')).toEqual({
      sentence: 'Hand the gear back to Mia T. now, as it was due on Wed 10 Mar 2027.',
      isYourTurn: true,
    })
  })

  it.each([
    [[['Canceled', 'renter']], 'You cancelled the request, and your card was not charged.'],
    [[['Canceled', 'system']], 'This was cancelled because your card could not be charged.'],
    [
      [
        ['Accepted', 'owner'],
        ['Canceled', 'owner'],
      ],
      'Mia T. cancelled the rental, and your card is refunded in full.',
    ],
    [
      [
        ['Accepted', 'owner'],
        ['Canceled', 'renter'],
      ],
      'You cancelled the rental, and your card is refunded under the cancellation terms.',
    ],
  ])('explains the cancellation %j', (history, sentence) => {
    expect(at(order({ status: 'Canceled', events: events(...history) })).sentence).toBe(sentence)
  })
})
