import { z } from 'zod'
import type { Log } from '../log'
import type { Mail, Mailer } from './mailer'
import { createSmtpTransport } from './smtp-transport'

/** No such mailbox. Other refusals, such as a wrong password or no right to relay, are the operator's to mend. */
const unknownRecipient = z.object({
  command: z.literal('RCPT TO'),
  response: z.string().regex(/^5\d\d[ -]5\.1\.[1-36]\b/),
})

const headersOf = ({ unsubscribeUrl }: Mail) => ({
  // Keeps out-of-office replies away (RFC 3834).
  'Auto-Submitted': 'auto-generated',
  ...(unsubscribeUrl && {
    // Folding a long address onto a second line breaks it for some mailboxes.
    'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  }),
})

const attachmentsOf = ({ calendar }: Mail) =>
  calendar
    ? [
        {
          filename: 'rental.ics',
          content: calendar,
          contentType: 'text/calendar; charset=utf-8; method=PUBLISH',
        },
      ]
    : []

export function createSmtpMailer({ url, from }: { url: string; from: string }, log: Log): Mailer {
  const transport = createSmtpTransport(url)

  return {
    async send(mail) {
      const { to, subject, text, html, messageId } = mail
      const parts = {
        subject,
        text,
        html,
        messageId,
        headers: headersOf(mail),
        attachments: attachmentsOf(mail),
      }
      try {
        // As an object the address is never parsed as a list of recipients.
        await transport.send({ from, to: { name: '', address: to }, ...parts })
      } catch (error) {
        if (!unknownRecipient.safeParse(error).success) throw error
        log.warn({ messageId }, 'the mail server knows no such recipient')
      }
    },
  }
}
