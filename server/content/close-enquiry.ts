import { and, eq, isNull } from 'drizzle-orm'
import { auditedAction } from '@/server/audit'
import { notFound } from '@/server/platform/http/refusal'
import { contactMessages } from './tables'

export const closeEnquiry = auditedAction('enquiry', async (runtime, tx, { id }) => {
  const [closed] = await tx
    .update(contactMessages)
    .set({ handledAt: runtime.clock.now() })
    .where(and(eq(contactMessages.id, id), isNull(contactMessages.handledAt)))
    .returning()
  if (!closed) throw notFound('This message')
  return { action: 'Dealt with a contact message', label: `Message ${id}` }
})
