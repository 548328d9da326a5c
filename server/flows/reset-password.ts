import { resetPassword } from '@/server/accounts'
import { revokeFeed } from '@/server/calendar-sync'
import { revokePayoutProfile } from '@/server/payments'
import type { Runtime } from '@/server/platform/runtime'

/** A stranger who signed up with the reader's address must not go on seeing their bookings, or be paid for them. */
export const resetPasswordByLink = (
  runtime: Runtime,
  request: Request,
  form: { token: string; password: string },
) =>
  resetPassword(runtime, request, form, async (tx, memberId) => {
    await revokeFeed(tx, memberId)
    await revokePayoutProfile(runtime, tx, memberId)
  })
