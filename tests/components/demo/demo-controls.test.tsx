import { screen, waitFor } from '@testing-library/react'
import Cookies from 'js-cookie'
import { afterEach, expect, it, vi } from 'vitest'
import { CardDispute } from '@/components/demo/card-dispute'
import { Clock } from '@/components/demo/clock'
import { FreshMember } from '@/components/demo/fresh-member'
import { IdentityCheck } from '@/components/demo/identity-check'
import { SandboxBalance } from '@/components/demo/sandbox-balance'
import { SandboxBooks } from '@/components/demo/sandbox-books'
import { loadPage } from '@/lib/browser/load-page'
import { forgetBrowser } from '@/tests/support/forget-browser'
import { answer, PROFILE, renderApp } from '@/tests/support/render-app'
import { RENTAL_ID } from '@/tests/support/rental-fixtures'

vi.mock('@/lib/browser/load-page')
afterEach(forgetBrowser)

it('logs in as a fresh student', async () => {
  const sent = answer('POST /api/demo/users', { access_token: 'token', profile: PROFILE })
  const { user } = renderApp(<FreshMember />)
  await user.click(screen.getByRole('checkbox', { name: 'Student' }))
  await user.click(screen.getByRole('button', { name: 'Create and continue' }))

  await waitFor(() => expect(Cookies.get('userToken')).toBe('token'))
  expect(sent).toEqual([{ is_student: true, student_discount: 0, operator: false }])
})

it('advances the clock by a week', async () => {
  const sent = answer('POST /api/demo/clock', { now: '2027-03-08T00:00:00.000Z' })
  const { user } = renderApp(<Clock time={{ now: '2027-03-01T00:00:00.000Z' }} />)
  await user.click(screen.getByRole('button', { name: 'Advance +1 week' }))

  expect(await screen.findByText('Mon 8 Mar 2027, 11:00 am')).toBeVisible()
  expect(sent).toEqual([{ advance_hours: 168 }])
})

it('shows an order’s books in dollars', async () => {
  answer('GET /api/demo/payments', { held: 123450, captured: 0, refunded: 0, transferred: 0 })
  const { user } = renderApp(<SandboxBooks />)
  await user.type(screen.getByLabelText('Order id'), 'an-order{Enter}')
  expect(await screen.findByText('That is not an order id')).toBeVisible()

  await user.clear(screen.getByLabelText('Order id'))
  await user.type(screen.getByLabelText('Order id'), `${RENTAL_ID}{Enter}`)
  expect(await screen.findByText('$1,234.50')).toBeVisible()
})

it('tops up the balance, pays it out and changes its schedule', async () => {
  const balance = { available: 1250, pending: 0, payout_interval: 'manual' }
  answer('GET /api/demo/balance', balance)
  const sent = answer('POST /api/demo/balance', { ...balance, available: 21_250 })
  const { user } = renderApp(<SandboxBalance initial={balance} />)
  await user.type(screen.getByLabelText('Top-up, in dollars'), '200{Enter}')
  expect(await screen.findByText('$212.50')).toBeVisible()

  await user.click(screen.getByRole('button', { name: 'Pay it all out' }))
  await waitFor(() => expect(screen.getByRole('button', { name: 'Top up' })).toBeEnabled())
  await user.selectOptions(screen.getByLabelText('Payout schedule'), 'Every Monday')
  await waitFor(() =>
    expect(sent).toEqual([{ top_up: 20_000 }, { pay_out: 21_250 }, { payout_interval: 'weekly' }]),
  )
})

it('disputes part of a charge', async () => {
  const sent = answer('POST /api/demo/dispute', null)
  const { user } = renderApp(<CardDispute />)
  await user.type(screen.getByLabelText('Disputed order’s id'), RENTAL_ID)
  await user.selectOptions(screen.getByLabelText('The bank'), 'Makes a chargeback')
  await user.type(screen.getByLabelText('Disputed dollars'), '100{Enter}')

  expect(await screen.findByText(/^Done/)).toBeVisible()
  expect(sent).toEqual([{ order_id: RENTAL_ID, step: 'chargeback', amount: 10_000 }])
})

it('returns from the identity check by path, whatever the site is called', async () => {
  const sent = answer('POST /api/demo/identity', { return_url: 'http://127.0.0.1:3000/listings?page=2' })
  const { user } = renderApp(<IdentityCheck id="vs_1" isPassed={false} />)
  await user.click(screen.getByRole('button', { name: 'Fail the check' }))

  await waitFor(() => expect(loadPage).toHaveBeenCalledWith('/listings?page=2'))
  expect(sent).toEqual([{ session_id: 'vs_1', outcome: 'failed' }])
})
