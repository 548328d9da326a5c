import { eq } from 'drizzle-orm'
import type { Payout, PayoutFields } from '@/lib/api/contracts/payouts'
import { fromWireDay, toWireDay } from '@/lib/calendar/day'
import type { Supplier } from '@/lib/orders/documents/order-record'
import { normaliseAbn } from '@/lib/payments/abn'
import { ageProblem } from '@/lib/payments/payout-rules'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { conflict, invalid, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { payoutProfiles as profiles } from './tables'

export type PayoutProfile = typeof profiles.$inferSelect

export async function findPayoutProfile(db: Database, memberId: number): Promise<PayoutProfile | undefined> {
  const [profile] = await db.select().from(profiles).where(eq(profiles.memberId, memberId))
  return profile
}

export async function findSupplier(db: Database, ownerId: number): Promise<Supplier | null> {
  const profile = await findPayoutProfile(db, ownerId)
  if (!profile) return null
  return { legalName: profile.legalName, abn: profile.abn, isGstRegistered: profile.isGstRegistered }
}

export async function requireOwnProfile(db: Database, member: Member, id: number) {
  const profile = await findPayoutProfile(db, member.id)
  if (profile?.id !== id) throw notFound('This payout')
  return profile
}

/** The profile is then the owner's way to that money, unless the account is past mending. */
export const awaitsFailedPayout = ({ failedPayoutId, status }: PayoutProfile) =>
  failedPayoutId !== null && status !== 'blocked'

export const presentPayout = (profile: PayoutProfile): Payout => ({
  id: profile.id,
  legal_name: profile.legalName,
  date_of_birth: toWireDay(profile.dateOfBirth),
  abn: profile.abn,
  is_gst_registered: profile.isGstRegistered,
  status: profile.status,
  bank_problem: profile.bankProblem,
})

export async function listPayouts({ db }: Runtime, member: Member) {
  const profile = await findPayoutProfile(db, member.id)
  return profile ? [presentPayout(profile)] : []
}

/** Saving again changes the details and keeps the connected account. */
export async function savePayout({ db, clock }: Runtime, member: Member, fields: PayoutFields) {
  if (!member.signUpCompletedAt) throw conflict('Finish signing up before setting up payouts')
  const details = {
    legalName: fields.legal_name,
    dateOfBirth: fromWireDay(fields.date_of_birth),
    abn: fields.abn ? normaliseAbn(fields.abn) : null,
    isGstRegistered: fields.is_gst_registered,
  }
  const tooYoung = ageProblem(details.dateOfBirth, clock.now())
  if (tooYoung) throw invalid('date_of_birth', tooYoung)

  const saved = await db
    .insert(profiles)
    .values({ ...details, memberId: member.id, status: 'incomplete', createdAt: clock.now() })
    .onConflictDoUpdate({ target: profiles.memberId, set: details })
    .returning()
  return presentPayout(onlyRow(saved))
}

export async function changePayout(runtime: Runtime, member: Member, id: number, fields: PayoutFields) {
  await requireOwnProfile(runtime.db, member, id)
  return savePayout(runtime, member, fields)
}

/** The connected account stays open at Stripe, so money already sent to it still reaches the bank. */
export async function detachPayoutProfile(
  db: Database,
  memberId: number,
): Promise<PayoutProfile | undefined> {
  const [profile] = await db.delete(profiles).where(eq(profiles.memberId, memberId)).returning()
  return profile
}

export async function deletePayout({ db }: Runtime, member: Member, id: number) {
  if (awaitsFailedPayout(await requireOwnProfile(db, member, id))) {
    throw conflict(
      'A payout that failed is still in your Stripe account. You can delete these details once it has reached your bank',
    )
  }
  await detachPayoutProfile(db, member.id)
}
