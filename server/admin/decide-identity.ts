import { closeIdentityReferrals, vouchForIdentity, type Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import { notifyMember } from '@/server/notifications'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { identityApprovedMail, identityRefusedMail } from './mails'
import { requireMember } from './require-member'

const ALREADY_VERIFIED = 'This member is already verified'

export const approveIdentity = (runtime: Runtime, operator: Member, id: number, note?: string) =>
  runtime.db.transaction(async (tx) => {
    if (!(await requireMember(tx, id)).signUpCompletedAt)
      throw conflict('This member has not finished signing up')
    if (!(await vouchForIdentity(tx, id, runtime.clock.now()))) throw conflict(ALREADY_VERIFIED)

    await notifyMember(runtime, tx, id, identityApprovedMail())
    await recordAction(runtime, tx, operator, {
      action: 'Approved an identity',
      subject: { type: 'member', id },
      detail: note,
    })
  })

export const refuseIdentity = (runtime: Runtime, operator: Member, id: number, reason: string) =>
  runtime.db.transaction(async (tx) => {
    if ((await requireMember(tx, id)).identityVerifiedAt) throw conflict(ALREADY_VERIFIED)
    if (!(await closeIdentityReferrals(tx, id, runtime.clock.now())))
      throw conflict('No identity check of this member is waiting')

    await notifyMember(runtime, tx, id, identityRefusedMail(reason))
    await recordAction(runtime, tx, operator, {
      action: 'Refused an identity check',
      subject: { type: 'member', id },
      detail: reason,
    })
  })
