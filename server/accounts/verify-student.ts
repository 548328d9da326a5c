import { STUDENT_PROOF_DAYS } from '@/lib/accounts/trust'
import { addMs, DAY_MS } from '@/lib/calendar/durations'
import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { redeemCode } from './codes'
import { updateMember, type Member } from './member'
import { presentProfile } from './present-member'
import { refuseTaken } from './refuse-taken'
import { mailCode } from './send-code'

export const sendStudentCode = (runtime: Runtime, member: Member, email: string) =>
  mailCode(runtime, { memberId: member.id, purpose: 'student' }, email, 'Verify that you are a student')

export async function verifyStudent(runtime: Runtime, member: Member, code: string) {
  const proven = await redeemCode(runtime, { memberId: member.id, purpose: 'student' }, code)
  const now = runtime.clock.now()
  const student = await updateMember(runtime.db, member.id, {
    // Anything after a plus sign reaches the same inbox.
    studentEmail: proven.replace(/\+.*@/, '@'),
    studentUntil: addMs(now, STUDENT_PROOF_DAYS * DAY_MS),
  }).catch(refuseTaken(conflict('This student address is already used by another account')))
  return { profile: presentProfile(student, now) }
}
