import { z } from 'zod'
import { SECOND_MS } from '@/lib/calendar/durations'
import type { Config } from '../config/read-config'
import type { Log } from '../log'
import type { SmsSender } from './sms-sender'

const TIMEOUT_MS = 15 * SECOND_MS
const MESSAGING_SERVICE = /^MG[\da-f]{32}$/i

const twilioError = z.object({ code: z.number() })

const mayPass = (status: number) => status >= 500 || status === 429 || status === 408

export function createTwilioSender(
  { accountSid, authToken, from }: NonNullable<Config['twilio']>,
  log: Log,
): SmsSender {
  const sender = MESSAGING_SERVICE.test(from) ? 'MessagingServiceSid' : 'From'
  return {
    async send({ to, text }) {
      const response = await fetch(`https://api.twilio.com/2010-04-01/Accounts/${accountSid}/Messages.json`, {
        method: 'POST',
        headers: { authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` },
        body: new URLSearchParams({ To: to, Body: text, [sender]: from }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      })
      const answer: unknown = await response.json().catch(() => null)
      if (response.ok) return

      // Twilio's own sentence quotes the phone number, so only its code is logged.
      const { status } = response
      const twilioCode = twilioError.safeParse(answer).data?.code
      if (mayPass(status)) throw new Error(`Twilio answered ${status} with code ${twilioCode ?? 'none'}.`)
      log[status === 400 ? 'warn' : 'error']({ status, twilioCode }, 'Twilio refused a text message for good')
    },
  }
}
