import { BRAND_NAME } from '@/lib/site/brand'
import type { Link, MailContent } from './mail-content'
import { mailHtml } from './mail-html'
import type { Mail } from './mailer'

const linkText = ({ label, url }: Link) => `${label}: ${url}`

const lines = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n')

function mailText({ greeting, paragraphs, quote, code, action, summary, footer }: MailContent) {
  const parts = [
    greeting,
    ...paragraphs,
    quote && `${quote.author} wrote: “${quote.text}”`,
    code,
    action && linkText(action),
    summary &&
      lines(summary.title, ...summary.items, ...summary.rows.map((row) => row.join(': ')), summary.note),
    BRAND_NAME,
    footer && lines(footer.reason, ...footer.links.map(linkText)),
  ]
  return parts.filter(Boolean).join('\n\n')
}

export const composeMail = (to: string, content: MailContent): Mail => ({
  to,
  subject: content.subject.replace(/\s+/g, ' '),
  text: mailText(content),
  html: mailHtml(content),
  code: content.code,
  unsubscribeUrl: content.unsubscribeUrl,
  calendar: content.calendar,
})
