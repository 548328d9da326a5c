import { useEffect, useImperativeHandle, useRef, useState, type Ref } from 'react'
import { GoogleReCaptchaProvider, useGoogleReCaptcha } from 'react-google-recaptcha-v3'
import { TEXT_LINK_STYLE } from '@/components/ui/text-link'
import type { AskCaptcha } from '@/hooks/accounts/use-captcha'
import { useAppStore, useSettings } from '@/hooks/ui/app-context'
import { CAPTCHA_ERRORS } from '@/lib/accounts/captcha'
import { ApiError } from '@/lib/api/api-error'
import { SECOND_MS } from '@/lib/calendar/durations'

const SCRIPT = { id: 'recaptcha-script', async: true }
const PATIENCE_MS = 10 * SECOND_MS
const CHECK_EVERY_MS = 100

/** Forms show it where they show the server's refusals. */
const captchaError = (message: string) => new ApiError(400, message)

interface AskerProps {
  ref: Ref<AskCaptcha>
  /** What is wrong with the settings, if anything. */
  problem?: string
  onScriptFailure: () => void
}

function Asker({ ref, problem, onScriptFailure }: AskerProps) {
  const { executeRecaptcha } = useGoogleReCaptcha()
  const execute = useRef(executeRecaptcha)
  const hasFailed = useRef(false)

  useEffect(() => {
    execute.current = executeRecaptcha
  }, [executeRecaptcha])

  useEffect(() => {
    // The library does not report a script that is blocked.
    function noteFailure({ target }: Event) {
      if (target instanceof HTMLScriptElement && target.id === SCRIPT.id) hasFailed.current = true
    }
    document.addEventListener('error', noteFailure, true)
    return () => document.removeEventListener('error', noteFailure, true)
  }, [])

  useImperativeHandle(ref, () => async (action) => {
    if (problem) throw captchaError(problem)
    let waitedMs = 0
    while (!execute.current && !hasFailed.current && waitedMs < PATIENCE_MS) {
      await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS))
      waitedMs += CHECK_EVERY_MS
    }
    const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))
    const token = await Promise.race([execute.current?.(action), tooLate]).catch(() => undefined)
    if (token) return token
    onScriptFailure()
    throw captchaError(CAPTCHA_ERRORS.script)
  })
  return null
}

/** Loads reCAPTCHA for the form that it is in. Without keys it is nothing. */
export function Captcha({ ref }: { ref: Ref<AskCaptcha> }) {
  const { captcha } = useSettings()
  const isPopupOpen = useAppStore('popups', (state) => state.popup !== null)
  const [isInPopup] = useState(isPopupOpen)
  const [attempt, setAttempt] = useState(0)
  if (!captcha) return null

  const problem = (['key', 'version'] as const).find((part) => !captcha[part])
  // The library supports one provider at a time, so a page's form makes way for a popup's.
  const isInFront = isInPopup || !isPopupOpen
  return (
    <p className="text-center text-xs text-muted">
      {isInFront && (
        <GoogleReCaptchaProvider key={attempt} reCaptchaKey={captcha.key} scriptProps={SCRIPT}>
          <Asker
            ref={ref}
            problem={problem && CAPTCHA_ERRORS[problem]}
            onScriptFailure={() => setAttempt(attempt + 1)}
          />
        </GoogleReCaptchaProvider>
      )}
      This site is protected by reCAPTCHA and the Google{' '}
      <a
        href="https://policies.google.com/privacy"
        target="_blank"
        rel="noreferrer"
        className={TEXT_LINK_STYLE}
      >
        Privacy Policy
      </a>{' '}
      and{' '}
      <a
        href="https://policies.google.com/terms"
        target="_blank"
        rel="noreferrer"
        className={TEXT_LINK_STYLE}
      >
        Terms of Service
      </a>{' '}
      apply.
    </p>
  )
}
