import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { assertCurrencySettles } from '../../payments'
import type { Config } from '../../platform/config/read-config'
import { createLog } from '../../platform/log'
import { createSmtpTransport } from '../../platform/mail/smtp-transport'
import { openPusher } from '../../platform/realtime/pusher'
import { openStorage } from '../../platform/storage/open-storage'
import { createStripeClient } from '../../platform/stripe-client'

type Given<Name extends keyof Config> = NonNullable<Config[Name]>

/** What a provider says of a refusal may quote the secret, so only the status is passed on. */
async function ask(url: string, init: RequestInit, settings: string): Promise<unknown> {
  const response = await fetch(url, init)
  if (!response.ok) throw new Error(`It answered ${response.status}; check ${settings}.`)
  return response.json().catch(() => Promise.reject(new Error(`Its answer is not JSON; check ${settings}.`)))
}

export async function checkStorage(config: Config) {
  const storage = await openStorage(config)
  const key = `doctor/${randomUUID()}.txt`
  await storage.put(key, Buffer.from(key))
  try {
    const read = await storage.get(key)
    if (!read || Buffer.from(read).toString() !== key)
      throw new Error('A file came back changed or not at all.')
    // Backups list the files, and without that right S3 reports a missing file as forbidden.
    for await (const listed of storage.keys()) if (listed) break
  } finally {
    await storage.delete(key)
  }
  return `Wrote, read, listed and deleted a file in ${config.s3 ? `the bucket ${config.s3.bucket}` : config.dataDir}.`
}

export async function checkStripe(config: Config, { secretKey, publishableKey, apiUrl }: Given<'stripe'>) {
  const isLive = secretKey.includes('_live_')
  if (isLive !== publishableKey.includes('_live_'))
    throw new Error('One key is a live key and the other a test key.')
  const stripe = createStripeClient(secretKey, apiUrl)
  // The check at start forgives an outage, and this one must not.
  await stripe.balance.retrieve()
  await assertCurrencySettles({ config, stripe, log: createLog('silent') })

  const found = `The ${isLive ? 'live' : 'test'} key works and the account settles in ${config.currency}.`
  return isLive || config.isDemo ? found : { note: `${found} No real money will move.` }
}

export async function checkMail({ url }: Given<'smtp'>) {
  await createSmtpTransport(url).verify()
  return 'The server accepts the connection, and the login if SMTP_URL has one. Nothing was sent.'
}

export async function checkTwilio({ accountSid, authToken }: Given<'twilio'>) {
  const headers = { authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` }
  const url = `https://api.twilio.com/2010-04-01/Accounts/${accountSid}.json`
  const answer = await ask(url, { headers }, 'TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN')
  const { status, type } = z.object({ status: z.string(), type: z.string().optional() }).parse(answer)
  if (status !== 'active') throw new Error(`The account is ${status}.`)
  if (type === 'Trial') return { note: 'A trial account texts only the numbers that you have verified.' }
  return 'The account is active. Nothing was sent.'
}

export async function checkPusher(account: Given<'pusher'>) {
  await (await openPusher(account)).get({ path: '/channels' })
  return 'The app accepts the key and secret.'
}

export async function checkCaptcha({ secretKey }: Given<'captcha'>) {
  const body = new URLSearchParams({ secret: secretKey, response: 'doctor' })
  const answer = await ask(
    'https://www.google.com/recaptcha/api/siteverify',
    { method: 'POST', body },
    'the network',
  )
  const codes = z.object({ 'error-codes': z.array(z.string()).default([]) }).parse(answer)['error-codes']
  if (codes.includes('invalid-input-secret')) throw new Error('Google refused RECAPTCHA_SECRET_KEY.')
  return "Google answers. Only a browser's token can prove the keys."
}

export async function checkFacebook({ appId, appSecret, version }: Given<'facebook'>) {
  const query = new URLSearchParams({ access_token: `${appId}|${appSecret}` })
  await ask(
    `https://graph.facebook.com/${version}/${appId}?${query}`,
    {},
    'FACEBOOK_APP_ID and FACEBOOK_APP_SECRET',
  )
  return 'Facebook accepts the app and its secret.'
}

export async function checkContent(contentUrl: string) {
  for (const path of ['/banner?populate=main_banner', '/posts?pagination[limit]=1']) {
    await ask(contentUrl + path, {}, 'CONTENT_URL')
  }
  return 'The banner and the posts answer.'
}
