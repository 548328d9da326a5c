import { and, eq, isNull } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { contactMessages } from './tables'

export const closeEnquiry = (runtime: Runtime, operator: Member, id: number, note?: string) =>
  runtime.db.transaction(async (tx) => {
    const [closed] = await tx
      .update(contactMessages)
      .set({ handledAt: runtime.clock.now() })
      .where(and(eq(contactMessages.id, id), isNull(contactMessages.handledAt)))
      .returning()
    if (!closed) throw notFound('This message')
    await recordAction(runtime, tx, operator, {
      action: 'Dealt with a contact message',
      subject: { type: 'enquiry', id, label: `Message ${id}` },
      detail: note,
    })
  })
