import { and, eq } from 'drizzle-orm'
import { accountDayOf } from '@/lib/accounts/trust'
import type { Policy } from '@/lib/api/contracts/profile-settings'
import { toWireDay } from '@/lib/calendar/day'
import { discardFiles, discardUnusedPhotos } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import type { Database } from '@/server/platform/database/database'
import { findRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'
import { lockMember, updateMember } from '../member'
import { insurancePolicies, sharedPolicies } from '../tables'

type PolicyRow = typeof insurancePolicies.$inferSelect

export type Certificate = Pick<PolicyRow, 'certificatePhotoId' | 'certificatePdfKey'>

export const isPolicyOf = (memberId: number) => eq(insurancePolicies.memberId, memberId)

export const findPolicy = (db: Database, memberId: number) =>
  findRow(db, insurancePolicies, isPolicyOf(memberId))

/** Changes to a policy take turns under its member's lock, which also guards the copy of its expiry. */
export async function lockPolicy(tx: Database, memberId: number) {
  await lockMember(tx, memberId)
  return findPolicy(tx, memberId)
}

export const copyExpiryToMember = (tx: Database, { memberId, certificateName, expiresOn }: PolicyRow) =>
  updateMember(tx, memberId, { insuredUntil: certificateName ? expiresOn : null })

async function isPdfKept(tx: Database, memberId: number, key: string) {
  for (const table of [insurancePolicies, sharedPolicies]) {
    if (await tx.$count(table, and(eq(table.memberId, memberId), eq(table.certificatePdfKey, key))))
      return true
  }
  return false
}

/** Deletes it unless the member's policy or an order still has it. Call it under the member's lock. */
export async function discardCertificate(
  runtime: Runtime,
  tx: Database,
  policy: Certificate & { memberId: number },
) {
  const { memberId, certificatePhotoId: photoId, certificatePdfKey: pdfKey } = policy
  if (photoId) await discardUnusedPhotos(runtime, tx, eq(photos.id, photoId))
  if (pdfKey && !(await isPdfKept(tx, memberId, pdfKey))) await discardFiles(runtime, tx, [pdfKey])
}

export const certificateFormat = ({ certificatePdfKey }: Certificate) => (certificatePdfKey ? 'pdf' : 'webp')

function statusOf({ expiresOn, certificateName }: PolicyRow, now: Date): Policy['status'] {
  if (expiresOn < accountDayOf(now)) return 'lapsed'
  return certificateName ? 'current' : 'needs-certificate'
}

export const presentPolicy = (policy: PolicyRow, now: Date): Policy => ({
  insurer: policy.insurer,
  policy_number: policy.policyNumber,
  expires_on: toWireDay(policy.expiresOn),
  certificate_name: policy.certificateName,
  certificate_format: policy.certificateName ? certificateFormat(policy) : null,
  status: statusOf(policy, now),
})
