import { eq } from 'drizzle-orm'
import { authRoutes } from '@/lib/auth-routes'
import { BRAND_NAME } from '@/lib/brand'
import type { Database } from '@/server/platform/database/database'
import { queueMail } from '@/server/platform/mail/queue-mail'
import type { Runtime } from '@/server/platform/runtime'
import { endLogins } from './end-logins'
import { updateMember } from './member'
import { passwordResets } from './tables'

/** Whoever knew the old password, or holds an unused link, is shut out, and the member is told. */
export async function replacePassword(
  runtime: Runtime,
  tx: Database,
  memberId: number,
  { passwordHash, keepLogin }: { passwordHash: string; keepLogin?: number },
) {
  const member = await updateMember(tx, memberId, { passwordHash })
  await tx.delete(passwordResets).where(eq(passwordResets.memberId, memberId))
  await endLogins(runtime, tx, memberId, { except: keepLogin })
  await queueMail(runtime, tx, member.email, {
    subject: 'Your password was changed',
    paragraphs: [
      `Your ${BRAND_NAME} account has a new password, and every other device has been logged out.`,
      'If that was not you, reset your password now.',
    ],
    action: { label: 'Reset your password', url: runtime.config.siteUrl + authRoutes.restorePassword },
  })
  return member
}
