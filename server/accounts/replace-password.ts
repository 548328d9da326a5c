import { eq } from 'drizzle-orm'
import { authRoutes } from '@/lib/routes/auth-routes'
import { BRAND_NAME } from '@/lib/site/brand'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { mailMember } from './email-addresses'
import { endLogins } from './end-logins'
import { updateMember, type Member } from './member'
import { hashForAccount } from './passwords'
import { passwordResets, verificationCodes } from './tables'

/**
 * Whoever knew the old password is shut out, with every link and code that they could have asked for, and the member
 * is told. The caller has locked the member.
 */
export async function replacePassword(
  runtime: Runtime,
  tx: Database,
  account: Member,
  { password, keepLogin }: { password: string; keepLogin?: number },
) {
  const member = await updateMember(tx, account.id, {
    passwordHash: await hashForAccount(tx, account, password),
  })
  for (const table of [passwordResets, verificationCodes]) {
    await tx.delete(table).where(eq(table.memberId, member.id))
  }
  await endLogins(runtime, tx, member.id, { except: keepLogin })
  await mailMember(runtime, tx, member, {
    subject: 'Your password was changed',
    paragraphs: [
      `Your ${BRAND_NAME} account has a new password, and every other device has been logged out.`,
      'If that was not you, reset your password now.',
    ],
    action: { label: 'Reset your password', url: runtime.config.siteUrl + authRoutes.restorePassword },
  })
  return member
}
