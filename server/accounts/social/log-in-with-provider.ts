import { and, eq } from 'drizzle-orm'
import { emailProblem, nameProblem, normaliseEmail } from '@/lib/account-rules'
import { standInEmail, type SocialProvider } from '@/lib/social-login'
import { cleanLine } from '@/lib/text/clean-text'
import type { Database } from '@/server/platform/database/database'
import { refusal } from '@/server/platform/http/refusal'
import { limitRate, refundTry } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { createMember } from '../create-member'
import { startLogin } from '../logins'
import { findMemberByEmail } from '../member'
import { digest } from '../secrets'
import { members, socialIdentities } from '../tables'
import { visitorOf } from '../visitor'
import { askFacebook } from './ask-facebook'
import { askGoogle } from './ask-google'
import type { Person } from './person'

const ASK = { google: askGoogle, facebook: askFacebook }

const usableName = (name = '') => (nameProblem(name) ? '' : cleanLine(name))

async function findJoined(db: Database, provider: SocialProvider, { subject }: Person) {
  const [found] = await db
    .select({ member: members })
    .from(socialIdentities)
    .innerJoin(members, eq(members.id, socialIdentities.memberId))
    .where(and(eq(socialIdentities.provider, provider), eq(socialIdentities.subject, subject)))
  return found?.member
}

/** Both sides must have proven the address, or whoever claimed it first would share the other's account. */
async function findByProvenEmail(db: Database, email: string, isEmailProven: boolean) {
  const member = await findMemberByEmail(db, email)
  if (isEmailProven && member?.emailVerifiedAt) return member
  throw refusal(401, 'This e-mail address already has an account. Log in with its password, or reset that')
}

/** Makes the person's account, or joins them to the one that has their address. */
function join(runtime: Runtime, provider: SocialProvider, person: Person) {
  const { subject } = person
  const given = person.email && !emailProblem(person.email) ? normaliseEmail(person.email) : null
  const email = given ?? standInEmail(digest(`${provider} ${subject}`))
  const isEmailProven = given !== null && person.isEmailProven
  const now = runtime.clock.now()

  return runtime.db.transaction(async (tx) => {
    const member =
      (await createMember(
        { ...runtime, db: tx },
        {
          email,
          emailVerifiedAt: isEmailProven ? now : null,
          firstName: usableName(person.firstName),
          lastName: usableName(person.lastName),
        },
      )) ??
      // The same person may be arriving in two tabs at once.
      (await findJoined(tx, provider, person)) ??
      (await findByProvenEmail(tx, email, isEmailProven))

    await tx
      .insert(socialIdentities)
      .values({ provider, subject, memberId: member.id, createdAt: now })
      .onConflictDoNothing()
    return member
  })
}

export async function logInWithProvider(
  runtime: Runtime,
  request: Request,
  provider: SocialProvider,
  token: string,
) {
  const { address, device } = visitorOf(runtime, request)
  await limitRate(runtime, 'loginByAddress', address)
  const person = await ASK[provider](runtime, token)

  let member = await findJoined(runtime.db, provider, person)
  if (!member) {
    await limitRate(runtime, 'signUp', address)
    member = await join(runtime, provider, person)
  }
  await refundTry(runtime, 'loginByAddress', address)
  return startLogin(runtime, member, true, device)
}
