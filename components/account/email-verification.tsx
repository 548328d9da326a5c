'use client'

import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { TextField } from '@/components/ui/text-field'
import { TextLink } from '@/components/ui/text-link'
import { useProfile, useSettings } from '@/hooks/app-context'
import { useEmailVerification } from '@/hooks/session/use-email-verification'
import { messageOf } from '@/lib/api/api-error'
import { routes } from '@/lib/routes'

interface EmailVerificationProps {
  /** Opens on the code field, for a caller that has just sent the code itself. */
  codeSent?: boolean
}

/** It has no form element, because checkout and the wizard place it inside theirs. */
export function EmailVerification({ codeSent = false }: EmailVerificationProps) {
  const profile = useProfile()
  const { isDemo } = useSettings()
  const { send, verify } = useEmailVerification()
  const [codesSent, setCodesSent] = useState(codeSent ? 1 : 0)
  const [code, setCode] = useState('')
  const [isCodeMissing, setCodeMissing] = useState(false)

  if (!profile) return null
  if (profile.is_email_verified) return <Notice tone="success" title="Your e-mail address is confirmed" />

  function sendCode() {
    verify.reset()
    setCode('')
    send.mutate(undefined, { onSuccess: () => setCodesSent(codesSent + 1) })
  }

  function submitCode() {
    setCodeMissing(code.trim() === '')
    if (code.trim() !== '' && !verify.isPending) verify.mutate(code)
  }

  return (
    <div className="space-y-4">
      <p role="status" className="text-sm text-ink-soft">
        {codesSent === 0 ? 'We will send a' : codesSent === 1 ? 'We sent a' : 'We sent a new'} six-digit code
        to <strong className="font-semibold wrap-anywhere text-ink">{profile.email}</strong>.
      </p>
      {send.isError && <Notice tone="error">{messageOf(send.error)}</Notice>}
      {codesSent === 0 ? (
        <div className="flex flex-wrap gap-2">
          <Button icon="mail-01" loading={send.isPending} onClick={sendCode}>
            Send code
          </Button>
          {/* A phone often reloads the page while its owner is reading the e-mail. */}
          <Button variant="ghost" onClick={() => setCodesSent(1)}>
            I have a code
          </Button>
        </div>
      ) : (
        <>
          <TextField
            label="Confirmation code"
            inputMode="numeric"
            autoComplete="one-time-code"
            autoFocus
            className="max-w-sm"
            value={code}
            error={isCodeMissing || (verify.isError && messageOf(verify.error))}
            onChange={(event) => setCode(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return
              event.preventDefault()
              submitCode()
            }}
          />
          <div className="flex flex-wrap gap-2">
            <Button loading={verify.isPending} onClick={submitCode}>
              Verify e-mail
            </Button>
            <Button variant="ghost" loading={send.isPending} onClick={sendCode}>
              Get a new code
            </Button>
          </div>
          {isDemo && (
            <p className="text-sm text-muted">
              In the demo, your code is in the{' '}
              <TextLink
                href={`${routes.demo}?${new URLSearchParams({ to: profile.email })}#inbox`}
                target="_blank"
              >
                demo inbox<span className="sr-only"> (opens in a new tab)</span>
              </TextLink>
              .
            </p>
          )}
        </>
      )}
    </div>
  )
}
