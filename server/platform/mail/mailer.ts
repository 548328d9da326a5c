export interface Mail {
  to: string
  subject: string
  text: string
  html: string
  /** The one-time code in the message, which the demo inbox shows on its own. */
  code?: string
}

export interface Mailer {
  send(mail: Mail): Promise<void>
}
