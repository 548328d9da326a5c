import { z } from 'zod'
import { BRAND_NAME } from '@/lib/site/brand'
import type { Database } from '../database/database'
import { defineJob, handleJob } from '../jobs/job'
import type { Runtime } from '../runtime'
import { canSendSms, type Sms } from './sms-sender'
import { toSmsText } from './sms-text'

const sendSms = defineJob(
  'send-sms',
  z.object({ to: z.string(), text: z.string(), code: z.string().optional() }),
)

export const smsDelivery = handleJob(sendSms, async ({ smsSender }, sms) => smsSender?.send(sms))

/** The text goes out only if `tx` commits, and is retried while Twilio is down. It always names the site. */
export async function queueSms(
  { config, jobs }: Runtime,
  tx: Database,
  phone: string,
  { text, code }: Omit<Sms, 'to'>,
) {
  if (!canSendSms(config)) return
  const signed = text.includes(BRAND_NAME) ? text : `${BRAND_NAME}: ${text}`
  await jobs.enqueue(tx, sendSms, { to: phone, text: toSmsText(signed), code })
}
