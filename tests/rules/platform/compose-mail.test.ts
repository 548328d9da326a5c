import { expect, it } from 'vitest'
import { composeMail } from '@/server/platform/mail/compose-mail'

it("keeps a member's words as text in the subject and both bodies", () => {
  const words = '<img src=x onerror="alert(1)">\r\nBcc: someone@example.com'
  const action = { label: words, url: 'https://example.com/?a="b"' }
  const mail = composeMail('zoe@example.com', { subject: words, paragraphs: [words], action })

  expect(mail.subject).not.toMatch(/[\r\n]/)
  expect(mail.text).toContain(words)
  expect(mail.html).not.toContain('<img')
  expect(mail.html).toContain('href="https://example.com/?a=&#34;b&#34;"')
})
