import type { CartGroup } from '@/lib/api/contracts/cart'
import type { Photo } from '@/lib/api/contracts/photos'
import { toWireDates, toWireDay, type DayRange } from '@/lib/calendar/day'
import { toPriceInfo } from '@/lib/pricing/price-info'
import { presentPublicMember, type Member } from '@/server/accounts'
import { coverPhotos } from '@/server/listings'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { liveCheckoutOf } from './group-checkout'
import { findProblems, type CheckedGroup } from './find-problems'
import { calendarRulesOf, listingIdsOf, priceGroup, readGroups, timeZoneOf, type Group } from './group'
import { unmetRequirement } from './renter-requirements'
import { suggestDates } from './suggest-dates'

function presentGroup(
  { clock, config }: Runtime,
  group: CheckedGroup,
  covers: Map<number, Photo>,
  freeDates?: DayRange | null,
): CartGroup {
  const now = clock.now()
  const { today, restrictions } = calendarRulesOf(group, now)
  const discountPercent = group.owner.studentDiscountPercent
  const { pickupTime, returnTime, note } = group.preferences
  return {
    id: group.id,
    ...toWireDates(group.range),
    today: toWireDay(today),
    time_zone: timeZoneOf(group),
    restrictions,
    listings: group.lines.map(({ listing, quantity }, index) => ({
      id: listing.id,
      slug: listing.slug,
      type: listing.type,
      name: listing.name,
      photo: covers.get(listing.id) ?? null,
      price: listing.price,
      is_deposit: listing.isDeposit,
      deposit: listing.deposit,
      quantity,
      problem: group.lineProblems[index] ?? null,
    })),
    lessor: {
      ...presentPublicMember(group.owner, now),
      discount: { studentDiscount: discountPercent > 0, discountPercent },
    },
    preferences: { pickup_time: pickupTime, return_time: returnTime, note },
    price_info: toPriceInfo(priceGroup(group, now)),
    currency: config.currency,
    problem: group.problem,
    blocked_by: group.blockedBy,
    unmet_requirement: group.blockedBy ? null : unmetRequirement(group),
    next_free_dates: freeDates ? toWireDates(freeDates) : null,
    held_until: liveCheckoutOf(group, now)?.heldUntil.toISOString() ?? null,
  }
}

async function presentGroups(runtime: Runtime, groups: Group[]) {
  const checked = await findProblems(runtime, runtime.db, groups)
  const freeDates = await suggestDates(runtime, checked)
  const covers = await coverPhotos(runtime.db, groups.flatMap(listingIdsOf))
  return checked.map((group) => presentGroup(runtime, group, covers, freeDates.get(group.id)))
}

export const listCart = async (runtime: Runtime, renter: Member): Promise<CartGroup[]> =>
  presentGroups(runtime, await readGroups(runtime.db, renter))

export async function showGroup(runtime: Runtime, renter: Member, id: string): Promise<CartGroup> {
  const [group] = await presentGroups(runtime, await readGroups(runtime.db, renter, id))
  if (!group) throw notFound('This order')
  return group
}
