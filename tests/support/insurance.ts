import { ok } from './call-api'
import { day } from './orders'
import { sendCertificate } from './uploads'

export const savePolicy = ({ token }, details = {}) =>
  ok('POST', '/api/settings/insurance', {
    token,
    body: { insurer: 'Wattle Mutual', policy_number: 'WM-0042', expires_on: day(200), ...details },
  })

/** A current policy, with a PDF unless another certificate is given. */
export async function insure(member, ...certificate) {
  await savePolicy(member)
  await sendCertificate(member, ...certificate)
}

export const requireInsurance = ({ token }, isRequired = true) =>
  ok('POST', '/api/settings/profile', { token, body: { requires_insured_renters: isRequired } })
