import type { AuditSubject } from '@/lib/audit/audit'
import { capitalise } from '@/lib/orders/wording'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { auditEntries } from './tables'

interface Action {
  /** In the past tense, as the log shows it: "Took down a listing". */
  action: string
  /** Without a label it reads "Member 12", which keeps a name out of a log that is never erased. */
  subject: { type: AuditSubject; id: string | number; label?: string }
  /** The reason given, or what changed. */
  detail?: string | null
}

/** Call it in the transaction that does the thing, so that neither can happen without the other. */
export async function recordAction(
  { clock }: Runtime,
  tx: Database,
  operator: Pick<Member, 'id'>,
  { action, subject, detail }: Action,
) {
  await tx.insert(auditEntries).values({
    operatorId: operator.id,
    action,
    subjectType: subject.type,
    subjectId: String(subject.id),
    subjectLabel: subject.label ?? `${capitalise(subject.type)} ${subject.id}`,
    detail: detail || null,
    at: clock.now(),
  })
}
