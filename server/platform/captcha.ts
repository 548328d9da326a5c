import { z } from 'zod'
import type { CaptchaAction } from '@/lib/accounts/captcha'
import { askProvider, providerFailure } from './http/ask-provider'
import { refusal } from './http/refusal'
import type { Runtime } from './runtime'

const VERIFY_URL = new URL('https://www.google.com/recaptcha/api/siteverify')

const verdict = z.object({
  success: z.boolean(),
  score: z.number().default(0),
  action: z.string().optional(),
  hostname: z.string().optional(),
  'error-codes': z.array(z.string()).default([]),
})

const notAPerson = () => refusal(400, 'We could not confirm that you are a person. Try again')

/** Passes everyone while no keys are set. Call it outside any transaction. */
export async function requireCaptcha({ config, log }: Runtime, action: CaptchaAction, token?: string) {
  const { captcha, siteUrl } = config
  if (!captcha) return
  if (!token) throw notAPerson()

  const body = new URLSearchParams({ secret: captcha.secretKey, response: token })
  const answer = await askProvider(log, VERIFY_URL, verdict, { method: 'POST', body })
  if (!answer) throw notAPerson()

  const codes = answer['error-codes'].join(' ')
  if (codes.includes('input-secret')) throw providerFailure(log, VERIFY_URL.host, codes)
  if (answer.success && /quota/i.test(codes)) {
    return log.warn({ codes }, 'reCAPTCHA is over its quota and passes everyone')
  }
  const isForThisForm = answer.action === action && answer.hostname === new URL(siteUrl).hostname
  if (!answer.success || !isForThisForm || answer.score < captcha.minScore) throw notAPerson()
}
