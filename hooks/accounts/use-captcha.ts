import { useRef } from 'react'
import type { CaptchaAction } from '@/lib/accounts/captcha'

export type AskCaptcha = (action: CaptchaAction) => Promise<string | undefined>

/** Give `captchaRef` to a form's `Captcha`. A token lasts two minutes and one use, so each submit fetches its own. */
export function useCaptcha(action: CaptchaAction) {
  const captchaRef = useRef<AskCaptcha>(null)
  const withCaptcha = async <Body extends object>(body: Body) => ({
    ...body,
    captcha_token: await captchaRef.current?.(action),
  })
  return { captchaRef, withCaptcha }
}
