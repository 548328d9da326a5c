import { eq } from 'drizzle-orm'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { endLogins } from './end-logins'
import { redactIdentityChecks } from './identity/redact-checks'
import { erasePolicy } from './insurance/keep-policy'
import { updateMember } from './member'
import {
  identityAttempts,
  identityReferrals,
  passwordResets,
  socialIdentities,
  verificationCodes,
} from './tables'

const NOBODY = {
  firstName: 'Former member',
  lastName: '',
  passwordHash: null,
  phone: null,
  isOperator: false,
  avatarUrl: null,
  avatarPhotoId: null,
  suburb: null,
  postCode: null,
  lat: null,
  long: null,
  signUpCompletedAt: null,
  emailVerifiedAt: null,
  phoneVerifiedAt: null,
  identityVerifiedAt: null,
  identityCheckId: null,
  studentUntil: null,
  studentEmail: null,
}

/** The row stays, without a name, because orders refer to it. Its address is free to sign up again. */
export async function eraseMember(runtime: Runtime, tx: Database, id: number) {
  await erasePolicy(runtime, tx, id)
  await endLogins(runtime, tx, id)
  const slug = `former-member-${id}`
  await updateMember(tx, id, {
    ...NOBODY,
    slug,
    email: `${slug}@closed.invalid`,
    closedAt: runtime.clock.now(),
  })
  // With the member's row locked, no result of an identity check can arrive after these.
  await redactIdentityChecks(runtime, tx, id)
  for (const table of [
    identityAttempts,
    identityReferrals,
    passwordResets,
    socialIdentities,
    verificationCodes,
  ]) {
    await tx.delete(table).where(eq(table.memberId, id))
  }
}
