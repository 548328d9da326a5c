import { z } from 'zod'

export const mailSchema = z.object({
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  /** The one-time code in the message, which the demo inbox shows on its own. */
  code: z.string().optional(),
  /** The same on every try, so that a mailbox can drop a second copy. */
  messageId: z.string().optional(),
  /** Where a mail client posts to unsubscribe in one click (RFC 8058). */
  unsubscribeUrl: z.string().optional(),
  /** An iCalendar file to attach. */
  calendar: z.string().optional(),
})

export type Mail = z.output<typeof mailSchema>

export interface Mailer {
  /** Throws only when a later try could succeed. */
  send(mail: Mail): Promise<void>
}
