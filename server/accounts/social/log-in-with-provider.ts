import { and, eq } from 'drizzle-orm'
import { emailProblem, nameProblem, normaliseEmail } from '@/lib/accounts/account-rules'
import { standInEmail, type SocialProvider } from '@/lib/accounts/social-login'
import { cleanLine } from '@/lib/text/clean-text'
import type { Database } from '@/server/platform/database/database'
import { limitRate, uncountTry } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { findHolder, lockAddress } from '../email-addresses'
import { createMember } from '../create-member'
import { startLogin } from '../logins'
import { digest } from '../secrets'
import { offerWayIn } from '../send-way-in'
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

/** Joins the person to their address's holder if the provider proves it, and otherwise makes them an account. */
function join(runtime: Runtime, provider: SocialProvider, person: Person) {
  const { subject } = person
  const given = person.email && !emailProblem(person.email) ? normaliseEmail(person.email) : null
  const email = given ?? standInEmail(digest(`${provider} ${subject}`))
  const isEmailProven = given !== null && person.isEmailProven
  const now = runtime.clock.now()

  return runtime.db.transaction(async (tx) => {
    await lockAddress(tx, email)
    // The same person may be arriving in two tabs at once.
    const joined = await findJoined(tx, provider, person)
    if (joined) return joined

    let member = isEmailProven ? await findHolder(tx, email) : undefined
    if (!member) {
      const names = { firstName: usableName(person.firstName), lastName: usableName(person.lastName) }
      member = await createMember(
        { ...runtime, db: tx },
        { email, emailVerifiedAt: isEmailProven ? now : null, ...names },
      )
      await offerWayIn(runtime, tx, email, member.id)
    }
    await tx.insert(socialIdentities).values({ provider, subject, memberId: member.id, createdAt: now })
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
  await uncountTry(runtime, 'loginByAddress', address)
  return startLogin(runtime, member, true, device)
}
