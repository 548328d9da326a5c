import { createTransport } from 'nodemailer'
import type { Mailer } from './mailer'

export function createSmtpMailer({ url, from }: { url: string; from: string }): Mailer {
  const transport = createTransport(url)
  return {
    async send({ to, subject, text, html }) {
      // As an object the address is never parsed as a list of recipients.
      await transport.sendMail({ from, to: { name: '', address: to }, subject, text, html })
    },
  }
}
