import { requireCaptcha } from '@/server/platform/captcha'
import { clientAddress, limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { offerWayIn } from './send-way-in'

export async function restorePassword(
  runtime: Runtime,
  request: Request,
  { email, captcha_token: captchaToken }: { email: string; captcha_token?: string },
) {
  await limitRate(runtime, 'restoreByAddress', clientAddress(runtime.config, request))
  await requireCaptcha(runtime, 'restore', captchaToken)
  await limitRate(runtime, 'restoreByEmail', email)
  await offerWayIn(runtime, runtime.db, email)
}
