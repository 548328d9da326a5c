export interface Mail {
  to: string
  subject: string
  text: string
  html: string
  /** The one-time code in the message, which the demo inbox shows on its own. */
  code?: string
  /** The same on every try, so that a mailbox can drop a second copy. */
  messageId?: string
  /** Where a mail client posts to unsubscribe in one click (RFC 8058). */
  unsubscribeUrl?: string
  /** An iCalendar file to attach. */
  calendar?: string
}

export interface Mailer {
  /** Throws only when a later try could succeed. */
  send(mail: Mail): Promise<void>
}
