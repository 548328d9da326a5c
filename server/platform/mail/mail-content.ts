export interface Link {
  label: string
  url: string
}

/** A message as plain text. Every part is escaped on its way into the HTML, so members' words may go anywhere. */
export interface MailContent {
  subject: string
  /** Above the body. It is the subject unless given. */
  heading?: string
  greeting?: string
  /** The first is also what an inbox shows beside the subject. */
  paragraphs: string[]
  /** A member's own words, set apart from ours. */
  quote?: { author: string; text: string }
  code?: string
  action?: Link
  summary?: { title: string; items: string[]; rows: [label: string, value: string][]; note?: string }
  footer?: { reason: string; links: Link[] }
  unsubscribeUrl?: string
  calendar?: string
}
