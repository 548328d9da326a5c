import { ok } from './call-api'

export const PAYOUTS = '/api/settings/payouts'

export const PAYOUT_FIELDS = { legal_name: 'Zoë Nguyễn', date_of_birth: '29/02/1992' }

export async function deletePayouts(owner) {
  for (const { id } of await ok('GET', PAYOUTS, owner)) await ok('DELETE', `${PAYOUTS}/${id}`, owner)
}

export const followOnboardingLink = (url, outcome = 'finished', bank) =>
  ok('POST', '/api/demo/onboarding', { body: { link_id: url.split('/').at(-1), outcome, bank } })

/** Saves the details and finishes onboarding. Only the provider's event tells the marketplace. */
export async function setUpPayouts({ token }, bank) {
  const { id } = await ok('POST', PAYOUTS, { token, body: PAYOUT_FIELDS })
  await followOnboardingLink((await ok('POST', `${PAYOUTS}/${id}/link`, { token })).url, 'finished', bank)
}
