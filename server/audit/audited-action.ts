import type { AuditSubject } from '@/lib/audit/audit'
import type { Member } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import type { Runtime } from '@/server/platform/runtime'
import { recordAction } from './record-action'

type Act<Message> = (
  runtime: Runtime,
  tx: Database,
  call: { operator: Member; id: number; message: Message },
) => Promise<{ action: string; label?: string }>

/** An operator's action on one subject. What `act` gives is logged in its transaction, with the operator's message. */
export function auditedAction<Message extends string | undefined>(type: AuditSubject, act: Act<Message>) {
  return (runtime: Runtime, operator: Member, id: number, message: Message) =>
    runtime.db.transaction(async (tx) => {
      const { action, label } = await act(runtime, tx, { operator, id, message })
      await recordAction(runtime, tx, operator, { action, subject: { type, id, label }, detail: message })
    })
}
