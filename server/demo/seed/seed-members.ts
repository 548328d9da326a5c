import { accountsAt, type Member } from '@/server/accounts'
import { requireSuburb } from '@/server/places'
import type { Runtime } from '@/server/platform/runtime'
import { DEMO_MEMBERS, type DemoMember } from '../catalogue'
import { createVerifiedMember } from '../create-demo-member'
import { beforeTheHistory } from './before-the-history'
import { recordStep, STEPS } from './steps'

export const DEMO_PASSWORD = 'GoldenHour7'

async function seedMember(runtime: Runtime, entry: DemoMember, isClaimed: boolean) {
  const { email, firstName, lastName, phone, studentDiscountPercent } = entry
  const [existing] = await accountsAt(runtime.db, email)
  // Someone may have signed up with the address before the seed ran. Their account is not the demo's to hand out.
  if (existing) return isClaimed ? existing : undefined

  if (!isClaimed) await recordStep(runtime.db, STEPS.member(entry))
  return createVerifiedMember(beforeTheHistory(runtime), {
    email,
    password: DEMO_PASSWORD,
    firstName,
    lastName,
    phone,
    home: await requireSuburb(runtime.db, { suburb: entry.suburb, post_code: entry.postCode }),
    isStudent: entry.student,
    isOperator: entry.operator,
    studentDiscountPercent,
  })
}

/** By the catalogue's key. */
export async function seedMembers(runtime: Runtime, done: Set<string>): Promise<Map<string, Member>> {
  const members = new Map<string, Member>()
  for (const entry of DEMO_MEMBERS) {
    const member = await seedMember(runtime, entry, done.has(STEPS.member(entry)))
    if (member) members.set(entry.key, member)
  }
  return members
}
