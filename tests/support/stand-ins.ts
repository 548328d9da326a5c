import { createServer } from 'node:http'
import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'
import { listenOnLoopback } from '../../scripts/cluster/free-port'

const STRIPE_ANSWERS = {
  '/v1/account': {
    id: 'acct_1',
    country: 'AU',
    default_currency: 'aud',
    settings: { payouts: { schedule: { interval: 'manual' } } },
  },
  '/v1/balance': { available: [{ amount: 200_000, currency: 'aud' }] },
  '/v2/core/accounts': { data: [{ id: 'acct_2', metadata: { member_id: '1' } }] },
  '/v2/core/account_links': { url: 'https://connect.example.com' },
}

const SECRETS = { stripe: 'sk_live_standInKey', webhook: 'whsec_standInSecret', smtp: 'standInMailPassword' }

/** Enough of Stripe and of a mail server, on loopback, for live mode to start. */
export async function startStandIns() {
  const stripe = createServer(({ url, headers }, response) => {
    const isKnown = headers.authorization === `Bearer ${SECRETS.stripe}`
    const refusal = { error: { message: `Invalid API Key provided: ${headers.authorization.slice(7)}` } }
    response.writeHead(isKnown ? 200 : 401, { 'content-type': 'application/json' })
    response.end(JSON.stringify(isKnown ? STRIPE_ANSWERS[url.split('?')[0]] : refusal))
  })

  const mail = []
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ password }, _, done) =>
      password === SECRETS.smtp ? done(null, { user: 'kitaroo' }) : done(new Error('Wrong password')),
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith('full') ? new Error(`The mailbox of <${address}> is full`) : null),
    onData: (stream, _, done) => simpleParser(stream).then((message) => (mail.push(message), done())),
  }).on('error', () => {})

  return {
    mail,
    secrets: Object.values(SECRETS),
    liveSettings: {
      APP_MODE: 'live',
      HOST: '127.0.0.1',
      SITE_URL: 'https://kitaroo.example',
      CURRENCY: 'aud',
      TRUSTED_PROXIES: 'none',
      MAP_TILE_URL: 'off',
      STRIPE_API_URL: `http://127.0.0.1:${await listenOnLoopback(stripe)}`,
      STRIPE_SECRET_KEY: SECRETS.stripe,
      STRIPE_PUBLISHABLE_KEY: 'pk_live_standIn',
      STRIPE_WEBHOOK_SECRET: SECRETS.webhook,
      SMTP_URL: `smtp://kitaroo:${SECRETS.smtp}@127.0.0.1:${await listenOnLoopback(smtp.server)}`,
      MAIL_FROM: 'Kitaroo <hello@kitaroo.example>',
    },
    close() {
      stripe.close().closeAllConnections()
      smtp.close()
    },
  }
}
