import { describe, expect, it } from 'vitest'
import { nextStep } from '@/lib/orders/next-step'
import {
  CAMERA,
  claim,
  dateChange,
  deadlines,
  lending,
  money,
  order,
  SERVER_NOW,
} from '../../support/rental-fixtures'

const events = (...pairs) => pairs.map(([type, by]) => ({ type, by, at: SERVER_NOW, message: null }))

describe('the next step of an order', () => {
  it('gives the owner the deadline in the listing’s time zone', () => {
    expect(nextStep(lending({ time_zone: 'Australia/Perth' }))).toEqual({
      sentence: 'Accept or decline by Wed 3 Mar 2027, 8:00 am (Perth time), or the request expires.',
      isYourTurn: true,
    })
  })

  it('calls midnight the end of the day before', () => {
    expect(nextStep(lending({ expires_at: '2027-03-02T13:00:00.000Z' })).sentence).toContain(
      'by the end of Tue 2 Mar 2027 (Melbourne time)',
    )
  })

  it('tells the renter who they are waiting for', () => {
    expect(nextStep(order())).toEqual({
      sentence:
        'Mia T. needs to answer by Wed 3 Mar 2027, 11:00 am (Melbourne time), and you are charged only if they accept.',
      isYourTurn: false,
    })
  })

  it('asks nothing of the owner while the card is being charged', () => {
    expect(nextStep(lending({ is_capturing: true })).isYourTurn).toBe(false)
  })

  it('asks for the pickup only on its day', () => {
    expect(nextStep(order({ status: 'Accepted', today: '08/03/2027' })).sentence).toBe(
      'Pick up the gear from Mia T. today.',
    )
    expect(nextStep(order({ status: 'Accepted', today: '07/03/2027' }))).toEqual({
      sentence: 'Pick up the gear from Mia T. on Mon 8 Mar 2027.',
      isYourTurn: false,
    })
  })

  it('speaks of checking in to a studio', () => {
    const studio = order({ status: 'Accepted', listings: [{ ...CAMERA, type: 'location' }] })
    expect(nextStep(studio).sentence).toBe('Check in with Mia T. on Mon 8 Mar 2027.')
  })

  it('says when gear is overdue', () => {
    expect(nextStep(order({ status: 'PickedUp', today: '12/03/2027' }))).toEqual({
      sentence: 'Hand the gear back to Mia T. now, as it was due on Wed 10 Mar 2027.',
      isYourTurn: true,
    })
  })

  it('gives the end of the claim window, and waits once the reader has said that all is well', () => {
    const returned = { status: 'Returned', deadlines: deadlines({ claim_window_closes_at: SERVER_NOW }) }
    expect(nextStep(order({ ...returned, actions: ['Completed'] }))).toEqual({
      sentence:
        'Confirm that all is well, or report a problem by Mon 1 Mar 2027, 11:00 am (Melbourne time). After that the rental completes by itself.',
      isYourTurn: true,
    })
    expect(nextStep(order({ ...returned, actions: [] })).isYourTurn).toBe(false)
  })

  it.each([
    [{ claims: [claim()] }, 'Agree to or reject the claim from Mia T.', true],
    [
      { claims: [claim({ by: 'renter', actions: ['withdraw'] })] },
      'Mia T. needs to answer your claim',
      false,
    ],
    [{ claims: [claim({ status: 'rejected', offer: 5000 })] }, 'Mia T. needs to answer your offer', false],
    [
      { claims: [claim({ by: 'renter', status: 'rejected', offer: 5000, actions: ['take_offer'] })] },
      'Mia T. offered $50.00. Take it or change your claim',
      true,
    ],
    [{ claims: [claim({ status: 'rejected' })] }, 'The claim was rejected. Settle it with Mia T.', true],
    [{ claims: [claim({ status: 'rejected' })], is_with_operator: true }, 'Our team is deciding', false],
  ])('says whose turn it is in dispute %#', (dispute, opening, isYourTurn) => {
    expect(nextStep(order({ status: 'Disputed', ...dispute }))).toEqual({
      sentence: expect.stringContaining(opening),
      isYourTurn,
    })
  })

  it('puts a new return date that waits for payment first', () => {
    const change = dateChange({ status: 'awaiting_payment', actions: ['pay', 'withdraw'] })
    expect(nextStep(order({ status: 'PickedUp', date_change: change })).sentence).toBe(
      'Pay $105.00 by Tue 2 Mar 2027, 11:00 am (Melbourne time) to confirm the new return date.',
    )
  })

  it.each([
    ['renter', 'You cancelled the request, and your card was not charged.'],
    ['system', 'This was cancelled because your card could not be charged.'],
  ])('explains a request that the %s cancelled', (by, sentence) => {
    expect(nextStep(order({ status: 'Canceled', events: events(['Canceled', by]) })).sentence).toBe(sentence)
  })

  it.each([
    ['owner', 60_500, 'Mia T. cancelled the rental, and your card is refunded in full.'],
    ['renter', 55_000, 'You cancelled the rental, and your card is refunded $550.00.'],
    ['renter', 0, 'You cancelled the rental, and nothing is refunded.'],
  ])('explains a rental that the %s cancelled, with %i cents back', (by, refunded, sentence) => {
    const history = events(['Accepted', 'owner'], ['Canceled', by])
    const canceled = order({
      status: 'Canceled',
      events: history,
      money: money({ charged: 60_500, refunded }),
    })
    expect(nextStep(canceled).sentence).toBe(sentence)
  })
})
