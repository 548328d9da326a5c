import { randomBytes, randomInt } from 'node:crypto'
import type { BodyOf } from '@/lib/api/contracts'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import { DEFAULT_LOCATION } from '@/lib/places/default-location'
import { createMember, startLogin, visitorOf } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import { setUpSandboxPayouts } from './sandbox/set-up-payouts'

const STUDENT_FOR_MS = 365 * DAY_MS

interface DemoMember {
  email: string
  password?: string
  firstName: string
  lastName: string
  phone: string
  home: { name: string; postCode: string; lat: number; long: number }
  isStudent?: boolean
  studentDiscountPercent?: number
  isOperator?: boolean
}

/** Makes a member who has passed every check and can be paid. */
export async function createVerifiedMember(runtime: Runtime, { home, isStudent, ...details }: DemoMember) {
  const now = runtime.clock.now()
  const member = await createMember(runtime, {
    ...details,
    suburb: home.name,
    postCode: home.postCode,
    lat: home.lat,
    long: home.long,
    signUpCompletedAt: now,
    emailVerifiedAt: now,
    phoneVerifiedAt: now,
    identityVerifiedAt: now,
    studentUntil: isStudent ? addMs(now, STUDENT_FOR_MS) : null,
  })
  await setUpSandboxPayouts(runtime, member)
  return member
}

type Traits = BodyOf<'POST /api/demo/users'>

export async function createDemoUser(runtime: Runtime, request: Request, traits: Traits) {
  const { suburb, post_code: postCode, coords } = DEFAULT_LOCATION
  const member = await createVerifiedMember(runtime, {
    email: `member-${randomBytes(6).toString('hex')}@example.com`,
    firstName: 'Demo',
    lastName: 'Member',
    // 5550 numbers are set aside for fiction.
    phone: `+6135550${randomInt(1000, 10_000)}`,
    home: { name: suburb, postCode, ...coords },
    isStudent: traits.is_student,
    studentDiscountPercent: traits.student_discount,
    isOperator: traits.operator,
  })
  return startLogin(runtime, member, true, visitorOf(runtime, request).device)
}
