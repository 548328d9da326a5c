import { closeIdentityReferrals, vouchForIdentity } from '@/server/accounts'
import { auditedAction } from '@/server/audit'
import { notifyMember } from '@/server/notifications'
import { conflict } from '@/server/platform/http/refusal'
import { identityApprovedMail, identityRefusedMail } from './mails'
import { requireMember } from './require-member'

const ALREADY_VERIFIED = 'This member is already verified'

export const approveIdentity = auditedAction('member', async (runtime, tx, { id }) => {
  if (!(await requireMember(tx, id)).signUpCompletedAt)
    throw conflict('This member has not finished signing up')
  if (!(await vouchForIdentity(tx, id, runtime.clock.now()))) throw conflict(ALREADY_VERIFIED)

  await notifyMember(runtime, tx, id, identityApprovedMail())
  return { action: 'Approved an identity' }
})

export const refuseIdentity = auditedAction<string>('member', async (runtime, tx, { id, message }) => {
  if ((await requireMember(tx, id)).identityVerifiedAt) throw conflict(ALREADY_VERIFIED)
  if (!(await closeIdentityReferrals(tx, id, runtime.clock.now())))
    throw conflict('No identity check of this member is waiting')

  await notifyMember(runtime, tx, id, identityRefusedMail(message))
  return { action: 'Refused an identity check' }
})
