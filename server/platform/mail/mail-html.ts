import { BRAND_NAME, BRAND_TAGLINE } from '@/lib/site/brand'
import type { Link, MailContent } from './mail-content'

// Mail clients ignore style sheets and Outlook lays out only tables, so the tokens are repeated here.
const INK = '#1a1f1c'
const MUTED = '#5b635e'
const LINE = '#e5e2da'
const CANVAS = '#f6f4ef'
const ACCENT = '#17604a'
const FONT = "-apple-system,BlinkMacSystemFont,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
const TABLE = 'role="presentation" cellpadding="0" cellspacing="0" border="0"'

/** Blank characters that keep the greeting out of an inbox's preview. */
const PREVIEW_PADDING = '&#847;&zwnj;&nbsp;'.repeat(60)

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

const withBreaks = (text: string) => escapeHtml(text).replaceAll('\n', '<br>')

const paragraph = (text: string) => `<p style="margin:0 0 16px">${withBreaks(text)}</p>`

const quotation = ({ author, text }: NonNullable<MailContent['quote']>) =>
  `<div style="margin:0 0 16px;padding:2px 0 2px 16px;border-left:3px solid ${LINE}">
<p style="margin:0;color:${MUTED};font-size:14px">${escapeHtml(author)} wrote</p>
<p style="margin:0">${withBreaks(text)}</p></div>`

const codeBlock = (code: string) =>
  `<p style="margin:0 0 16px;padding:16px;border-radius:12px;background:${CANVAS};font-size:32px;font-weight:700;letter-spacing:6px;text-align:center">${escapeHtml(code)}</p>`

const button = ({ label, url }: Link) =>
  `<table ${TABLE} style="margin:24px 0 16px"><tr><td bgcolor="${ACCENT}" style="border-radius:10px;mso-padding-alt:12px 24px">
<a href="${escapeHtml(url)}" style="display:inline-block;padding:12px 24px;color:#fff;font-size:16px;font-weight:600;text-decoration:none">${escapeHtml(label)}</a>
</td></tr></table>`

const CELL = `padding:10px 0;border-top:1px solid ${LINE};font-size:14px;line-height:1.5;vertical-align:top`

const summaryRow = ([label, value]: [string, string]) =>
  `<tr><th scope="row" align="left" width="38%" style="${CELL};color:${MUTED};font-weight:400">${escapeHtml(label)}</th>
<td align="right" style="${CELL}">${withBreaks(value)}</td></tr>`

const summaryCard = ({ title, items, rows, note }: NonNullable<MailContent['summary']>) =>
  `<div style="margin:32px 0 16px;padding:16px 16px 6px;border:1px solid ${LINE};border-radius:12px">
<h2 style="margin:0 0 4px;color:${MUTED};font-size:13px;font-weight:400">${escapeHtml(title)}</h2>
<p style="margin:0 0 12px;font-weight:600">${items.map(escapeHtml).join('<br>')}</p>
<table width="100%" cellpadding="0" cellspacing="0" border="0" style="table-layout:fixed">${rows.map(summaryRow).join('\n')}</table>
</div>${note ? `<p style="margin:0 0 16px;color:${MUTED};font-size:13px">${escapeHtml(note)}</p>` : ''}`

const footerLink = ({ label, url }: Link) =>
  `<a href="${escapeHtml(url)}" style="color:${MUTED};text-decoration:underline">${escapeHtml(label)}</a>`

const footerText = ({ reason, links }: NonNullable<MailContent['footer']>) =>
  `<p style="margin:0 0 12px">${escapeHtml(reason)}<br>${links.map(footerLink).join(' &nbsp;·&nbsp; ')}</p>`

function body({ greeting, paragraphs, quote, code, action, summary }: MailContent) {
  const parts = [
    greeting && paragraph(greeting),
    ...paragraphs.map(paragraph),
    quote && quotation(quote),
    code && codeBlock(code),
    action && button(action),
    summary && summaryCard(summary),
  ]
  return parts.filter(Boolean).join('\n')
}

export const mailHtml = (content: MailContent) => `<!doctype html>
<html lang="en-AU">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light"><meta name="format-detection" content="date=no,address=no">
<title>${escapeHtml(content.subject)}</title>
<style>@media (max-width:480px){.card{padding:24px 20px 8px!important}}</style>
</head>
<body style="margin:0;background:${CANVAS}">
<div aria-hidden="true" style="display:none;max-height:0;overflow:hidden;mso-hide:all">${escapeHtml(content.paragraphs[0] ?? '')}${PREVIEW_PADDING}</div>
<table ${TABLE} width="100%" bgcolor="${CANVAS}"><tr><td align="center" style="padding:24px 12px">
<table ${TABLE} width="560" style="width:100%;max-width:560px;table-layout:fixed;color:${INK};font-family:${FONT};text-align:left;word-wrap:break-word">
<tr><td style="padding:8px 8px 20px;color:${ACCENT};font-size:22px;font-weight:700;letter-spacing:-0.4px">${BRAND_NAME}</td></tr>
<tr><td class="card" bgcolor="#ffffff" style="padding:36px 36px 20px;border:1px solid ${LINE};border-radius:16px;font-size:16px;line-height:1.55">
<h1 style="margin:0 0 20px;font-size:24px;line-height:1.25;letter-spacing:-0.3px">${escapeHtml(content.heading ?? content.subject)}</h1>
${body(content)}
</td></tr>
<tr><td style="padding:20px 8px;color:${MUTED};font-size:13px;line-height:1.6">
${content.footer ? footerText(content.footer) : ''}<p style="margin:0">${BRAND_NAME} · ${BRAND_TAGLINE}</p>
</td></tr>
</table>
</td></tr></table>
</body>
</html>`
