import { eq } from 'drizzle-orm'
import type { BodyOf } from '@/lib/api/contracts'
import { STILL_OPEN } from '@/lib/orders/statuses'
import { BRAND_NAME } from '@/lib/site/brand'
import { eraseMember, requirePassword, stopSharingPolicy, type Member } from '@/server/accounts'
import { eraseHolidays } from '@/server/availability'
import { eraseCalendarSync } from '@/server/calendar-sync'
import { emptyCart, withdrawListings } from '@/server/cart'
import { eraseEnquiriesFrom } from '@/server/content'
import { eraseFavourites } from '@/server/favourites'
import { eraseImport } from '@/server/inventory'
import { eraseListingsOf, lockListings } from '@/server/listings'
import { listings } from '@/server/listings/tables'
import { eraseMessagesBy } from '@/server/messaging'
import { eraseChoices, notifyMember } from '@/server/notifications'
import { countOrders, erasePickupDetails } from '@/server/orders'
import { eraseUnusedPayoutProfile, isOwedMoney } from '@/server/payments'
import { discardUnusedPhotos } from '@/server/photos'
import { photos } from '@/server/photos/tables'
import type { Database } from '@/server/platform/database/database'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'

type Confirmation = BodyOf<'POST /api/settings/account/close'>

/** Why the account cannot be closed yet, if it cannot. */
export async function findClosingProblem(db: Database, memberId: number) {
  for (const role of ['renter', 'owner'] as const) {
    if ((await countOrders(db, memberId, role, STILL_OPEN)) > 0) {
      return 'You have an open order. You can close your account once it is finished.'
    }
  }
  return (await isOwedMoney(db, memberId))
    ? 'A refund or payout has yet to reach you. You can close your account once it has.'
    : null
}

async function requireConfirmation(runtime: Runtime, member: Member, { password = '', email }: Confirmation) {
  if (member.passwordHash) return requirePassword(runtime, member, password)
  if (email?.trim().toLowerCase() !== member.email) throw invalid('email', 'That is not your e-mail address')
}

/** Takes the locks that placing an order needs, on both sides, so that none can appear after the check. */
async function stopTrading(runtime: Runtime, tx: Database, member: Member) {
  const own = await tx.select({ id: listings.id }).from(listings).where(eq(listings.ownerId, member.id))
  const ids = own.map(({ id }) => id)
  await emptyCart(runtime, tx, member)
  await withdrawListings(runtime, tx, ids)
  await lockListings(tx, ids)
}

/** A feature that keeps personal data adds itself here, and to the download of a member's data. */
const ERASURES = [
  eraseListingsOf,
  eraseHolidays,
  eraseFavourites,
  eraseMessagesBy,
  erasePickupDetails,
  eraseUnusedPayoutProfile,
  eraseChoices,
  eraseCalendarSync,
]

const FAREWELL = {
  subject: 'Your account is closed',
  paragraphs: [
    `Your ${BRAND_NAME} profile, listings and messages have been removed. We keep only the records of your finished rentals and their payments.`,
    'You are welcome to sign up again with this address.',
  ],
}

export async function closeAccount(runtime: Runtime, member: Member, confirmation: Confirmation) {
  await requireConfirmation(runtime, member, confirmation)
  const { id } = member

  await runtime.db.transaction(async (tx) => {
    await eraseImport(tx, id)
    await stopTrading(runtime, tx, member)
    const problem = await findClosingProblem(tx, id)
    if (problem) throw conflict(problem)

    await notifyMember(runtime, tx, id, FAREWELL)
    for (const erase of ERASURES) await erase(tx, id)
    if (member.emailVerifiedAt) await eraseEnquiriesFrom(tx, member.email)
    await eraseMember(runtime, tx, id)
    await stopSharingPolicy(runtime, tx, id)
    await discardUnusedPhotos(runtime, tx, eq(photos.uploaderId, id))
  })
}
