import type { Member } from '@/server/accounts'
import { attachPayoutAccount, savePayout } from '@/server/payments'
import type { Runtime } from '@/server/platform/runtime'
import { openAccount } from './accounts'

const FICTIONAL_BIRTH_DATE = '01/01/1990'

/** Gives a demo member an account that is ready for transfers. At Stripe only a person can finish onboarding. */
export async function setUpSandboxPayouts(runtime: Runtime, member: Member) {
  const { db, config } = runtime
  if (config.stripe) return

  const name = `${member.firstName} ${member.lastName}`
  const fields = { legal_name: name, date_of_birth: FICTIONAL_BIRTH_DATE, is_gst_registered: false }
  const payout = await savePayout(runtime, member, fields)
  const metadata = { member_id: String(member.id) }
  const account = await openAccount(runtime, db, { displayName: name, isOnboarded: true, metadata })
  await attachPayoutAccount(db, payout.id, { accountId: account.id, status: 'active' })
}
