import pTimeout from 'p-timeout'
import { useEffect, useImperativeHandle, useState, type Ref } from 'react'
import { GoogleReCaptchaProvider, useGoogleReCaptcha } from 'react-google-recaptcha-v3'
import { TEXT_LINK_STYLE } from '@/components/ui/text-link'
import type { AskCaptcha } from '@/hooks/accounts/use-captcha'
import { useAppStore, useSettings } from '@/hooks/ui/app-context'
import { CAPTCHA_ERRORS } from '@/lib/accounts/captcha'
import { ApiError } from '@/lib/api/api-error'
import { SECOND_MS } from '@/lib/calendar/durations'

const SCRIPT = { id: 'recaptcha-script', async: true }
const PATIENCE = { milliseconds: 10 * SECOND_MS, message: false } as const

/** Forms show it where they show the server's refusals. */
const captchaError = (message: string) => new ApiError(400, message)

/** A form can be sent before the script has arrived, and then waits for it. */
function expectScript() {
  let settle: (execute?: AskCaptcha) => void = () => {}
  const loaded = new Promise<AskCaptcha | undefined>((resolve) => (settle = resolve))
  return { loaded, settle }
}

interface AskerProps {
  ref: Ref<AskCaptcha>
  /** What is wrong with the settings, if anything. */
  problem?: string
  onScriptFailure: () => void
}

function Asker({ ref, problem, onScriptFailure }: AskerProps) {
  const { executeRecaptcha } = useGoogleReCaptcha()
  const [script] = useState(expectScript)

  useEffect(() => {
    if (executeRecaptcha) script.settle(executeRecaptcha)
  }, [script, executeRecaptcha])

  useEffect(() => {
    // The library does not report a script that is blocked.
    function noteFailure({ target }: Event) {
      if (target instanceof HTMLScriptElement && target.id === SCRIPT.id) script.settle(undefined)
    }
    document.addEventListener('error', noteFailure, true)
    return () => document.removeEventListener('error', noteFailure, true)
  }, [script])

  useImperativeHandle(ref, () => async (action) => {
    if (problem) throw captchaError(problem)
    const execute = await pTimeout(script.loaded, PATIENCE)
    const token = execute && (await pTimeout(execute(action), PATIENCE).catch(() => undefined))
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
