import { Button } from '@/components/ui/button'
import { ErrorNotice } from '@/components/ui/error-notice'
import { useSendCode } from '@/hooks/accounts/use-send-code'
import { useApi } from '@/hooks/ui/app-context'
import { CodeEntry } from './code-entry'
import { CodeStatus } from './code-status'

const CHANNELS = {
  email: { icon: 'mail-01', submitLabel: 'Verify e-mail' },
  phone: { icon: 'smart-phone-01', submitLabel: 'Verify phone' },
} as const

interface CodeVerificationProps {
  channel: keyof typeof CHANNELS
  to: string
  codeSent?: boolean
}

/** Proves the e-mail address or phone number that the member already has. */
export function CodeVerification({ channel, to, codeSent }: CodeVerificationProps) {
  const api = useApi()
  const { send, codesSent, setCodesSent } = useSendCode(
    () => api(`POST /api/verify/${channel}/send`),
    codeSent,
  )
  const { icon, submitLabel } = CHANNELS[channel]

  return (
    <div className="space-y-4">
      <CodeStatus to={to} codesSent={codesSent} />
      {channel === 'email' && codesSent > 0 && (
        <p className="text-sm text-muted">
          If this address already has an account, the e-mail has a way back into it instead.
        </p>
      )}
      <ErrorNotice error={send.error} />
      {codesSent === 0 ? (
        <div className="flex flex-wrap gap-2">
          <Button icon={icon} loading={send.isPending} onClick={() => send.mutate()}>
            Send code
          </Button>
          {/* A phone often reloads the page while its owner is reading the message. */}
          <Button variant="ghost" onClick={() => setCodesSent(1)}>
            I have a code
          </Button>
        </div>
      ) : (
        <CodeEntry key={codesSent} call={`POST /api/verify/${channel}`} to={to} submitLabel={submitLabel}>
          <Button variant="ghost" loading={send.isPending} onClick={() => send.mutate()}>
            Get a new code
          </Button>
        </CodeEntry>
      )}
    </div>
  )
}
