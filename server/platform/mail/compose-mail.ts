import { BRAND_NAME } from '@/lib/brand'
import type { Mail } from './mailer'

/** A message as plain text. Every part is escaped on its way into the HTML, so members' words may go anywhere. */
export interface MailContent {
  subject: string
  paragraphs: string[]
  code?: string
  action?: { label: string; url: string }
}

// Mail clients ignore style sheets, so the tokens are repeated here.
const INK = '#1a1f1c'
const CANVAS = '#fbfaf7'
const ACCENT = '#17604a'

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

const paragraph = (text: string) =>
  `<p style="margin:0 0 16px">${escapeHtml(text).replaceAll('\n', '<br>')}</p>`

const codeBlock = (code: string) =>
  `<p style="margin:0;font-size:32px;font-weight:700;letter-spacing:6px">${escapeHtml(code)}</p>`

const button = ({ label, url }: { label: string; url: string }) =>
  `<a href="${escapeHtml(url)}" style="display:inline-block;padding:12px 20px;border-radius:10px;background:${ACCENT};color:#fff;font-weight:600;text-decoration:none">${escapeHtml(label)}</a>`

const page = ({ subject, paragraphs, code, action }: MailContent) => `<!doctype html>
<html lang="en-AU">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:24px;background:${CANVAS};color:${INK};font:16px/1.5 system-ui,sans-serif">
<div style="max-width:520px;margin:0 auto;padding:32px;border-radius:16px;background:#fff">
<p style="margin:0 0 24px;color:${ACCENT};font-size:20px;font-weight:700">${BRAND_NAME}</p>
<h1 style="margin:0 0 16px;font-size:22px;line-height:1.3">${escapeHtml(subject)}</h1>
${paragraphs.map(paragraph).join('\n')}
${code ? codeBlock(code) : ''}${action ? button(action) : ''}
</div>
</body>
</html>`

export function composeMail(to: string, content: MailContent): Mail {
  const { subject, paragraphs, code, action } = content
  const parts = [...paragraphs, code, action && `${action.label}: ${action.url}`, BRAND_NAME]
  return {
    to,
    subject: subject.replace(/\s+/g, ' '),
    text: parts.filter(Boolean).join('\n\n'),
    html: page(content),
    code,
  }
}
