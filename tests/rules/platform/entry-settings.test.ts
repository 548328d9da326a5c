import { describe, expect, it } from 'vitest'
import { publicSettings } from '@/server/platform/config/public-settings'
import { readConfig } from '@/server/platform/config/read-config'
import { contentSecurityPolicy } from '@/server/platform/http/content-security-policy'
import { clientAddress, noteSocketAddress } from '@/server/platform/rate-limits'

function addressOf(remoteAddress, headers, proxies) {
  const incoming = { socket: { remoteAddress }, headers }
  noteSocketAddress(incoming)
  const request = new Request('http://127.0.0.1', { headers: incoming.headers })
  return clientAddress(readConfig({ TRUSTED_PROXIES: proxies }), request)
}

describe("a client's address", () => {
  it("is the socket's, whatever headers the client sends", () => {
    const headers = { 'x-socket-address': '192.0.2.7', 'x-forwarded-for': '192.0.2.8' }
    expect(addressOf('::ffff:192.0.2.1', headers)).toBe('192.0.2.1')
    expect(addressOf('192.0.2.1', headers, '10.0.0.0/8')).toBe('192.0.2.1')
  })

  it.each([
    ['192.0.2.8', '192.0.2.8'],
    ['192.0.2.66, 192.0.2.8', '192.0.2.8'],
    ['192.0.2.66, 192.0.2.8:5000, 10.1.1.1', '192.0.2.8'],
    ['[2001:db8:1:2:3:4:5:6]:443', '2001:db8:1:2'],
    ['192.0.2.66, nonsense', '127.0.0.1'],
  ])('behind trusted proxies that forward %s is %s', (forwarded, expected) => {
    expect(addressOf('127.0.0.1', { 'x-forwarded-for': forwarded }, '127.0.0.1, ::1, 10.0.0.0/8')).toBe(
      expected,
    )
  })
})

describe('the settings for getting in', () => {
  it.each([
    [{ TRUSTED_PROXIES: 'proxy.example' }, 'TRUSTED_PROXIES must be addresses or ranges'],
    [{ RECAPTCHA_SITE_KEY: 'key' }, 'needs RECAPTCHA_SECRET_KEY'],
    [{ FACEBOOK_APP_ID: '1' }, 'needs FACEBOOK_APP_SECRET'],
    [
      {
        APP_MODE: 'live',
        RATE_LIMITS: 'off',
        SITE_URL: 'https://example.com',
        DATABASE_URL: 'postgres://localhost/site',
        STRIPE_SECRET_KEY: 'sk_test_1',
        STRIPE_PUBLISHABLE_KEY: 'pk_test_1',
        STRIPE_WEBHOOK_SECRET: 'whsec_1',
        SMTP_URL: 'smtp://localhost',
        MAIL_FROM: 'hello@example.com',
      },
      'RATE_LIMITS=off is allowed in demo mode only',
    ],
  ])('refuse %o', (settings, message) => {
    expect(() => readConfig(settings)).toThrow(message)
  })

  it.each([
    [{ RECAPTCHA_SITE_KEY: 'key', RECAPTCHA_SECRET_KEY: 'hush' }, 'recaptcha'],
    [{ GOOGLE_CLIENT_ID: 'id' }, 'accounts.google.com'],
    [{ FACEBOOK_APP_ID: '1', FACEBOOK_APP_SECRET: 'hush' }, 'facebook'],
  ])('open the policy for %o alone, and keep secrets from the browser', (settings, source) => {
    expect(contentSecurityPolicy(readConfig({}), 'nonce')).not.toContain(source)
    expect(contentSecurityPolicy(readConfig(settings), 'nonce')).toContain(source)
    expect(JSON.stringify(publicSettings(readConfig(settings)))).not.toContain('hush')
  })
})
