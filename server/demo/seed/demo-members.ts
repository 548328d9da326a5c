import { inArray } from 'drizzle-orm'
import { startLogin, visitorOf } from '@/server/accounts'
import { members } from '@/server/accounts/tables'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { DEMO_MEMBERS } from '../catalogue'
import { STEPS, stepsDone } from './steps'

async function seededMembers({ db }: Runtime) {
  const done = await stepsDone(db)
  const entries = DEMO_MEMBERS.filter((entry) => done.has(STEPS.member(entry)))
  const emails = entries.map(({ email }) => email)
  const rows = await db.select().from(members).where(inArray(members.email, emails))

  return entries.flatMap((entry) => {
    const member = rows.find(({ email, emailVerifiedAt }) => email === entry.email && emailVerifiedAt)
    return member ? [{ entry, member }] : []
  })
}

export async function listDemoMembers(runtime: Runtime) {
  return (await seededMembers(runtime)).map(({ entry, member }) => ({
    name: `${member.firstName} ${member.lastName}`,
    email: member.email,
    role: entry.role,
    suburb: member.suburb ?? entry.suburb,
  }))
}

/** It asks for no password, so it serves only the members that the seed made. */
export async function logInAsDemoMember(runtime: Runtime, request: Request, email: string) {
  const seeded = (await seededMembers(runtime)).find(({ member }) => member.email === email.toLowerCase())
  if (!seeded) throw notFound('This demo member')
  return startLogin(runtime, seeded.member, true, visitorOf(runtime, request).device)
}
