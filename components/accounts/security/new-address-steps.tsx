import type { ReactNode } from 'react'
import { CodeEntry } from '@/components/accounts/verification/code-entry'
import { CodeStatus } from '@/components/accounts/verification/code-status'
import { Button } from '@/components/ui/button'
import { ErrorNotice } from '@/components/ui/error-notice'
import { Form } from '@/components/ui/form'
import type { CodeCall } from '@/hooks/accounts/use-confirm-code'
import type { useSendCode } from '@/hooks/accounts/use-send-code'
import type { FormOf } from '@/hooks/ui/use-form'

interface NewAddressStepsProps<Request extends { to: string }> {
  sending: ReturnType<typeof useSendCode<Request>>
  form: FormOf<Request>
  /** Where the code goes, when it cannot go to the new address. */
  codeTo?: string
  call: CodeCall
  confirmLabel: string
  onConfirmed?: () => void
  /** The fields that ask for the address. */
  children: ReactNode
}

/** Asks for an address or number that the site does not know yet, and then for the code sent to it. */
export function NewAddressSteps<Request extends { to: string }>({
  sending: { send, codesSent, setCodesSent },
  form,
  codeTo,
  call,
  confirmLabel,
  onConfirmed,
  children,
}: NewAddressStepsProps<Request>) {
  const request = send.variables

  function goTo(step: number) {
    send.reset()
    setCodesSent(step)
  }

  if (codesSent === 0) {
    return (
      <Form form={form} onSubmit={send.mutate} error={send.error} className="space-y-5">
        {children}
        <div className="flex flex-wrap gap-2 max-sm:*:grow">
          <Button type="submit" loading={send.isPending}>
            Send code
          </Button>
          <Button variant="ghost" onClick={() => goTo(1)}>
            I have a code
          </Button>
        </div>
      </Form>
    )
  }

  return (
    <div className="space-y-4">
      {request && <CodeStatus to={codeTo ?? request.to} codesSent={codesSent} />}
      <ErrorNotice error={send.error} />
      <CodeEntry
        key={codesSent}
        call={call}
        to={codeTo ?? request?.to}
        submitLabel={confirmLabel}
        onConfirmed={onConfirmed}
      >
        {request && (
          <Button variant="ghost" loading={send.isPending} onClick={() => send.mutate(request)}>
            Get a new code
          </Button>
        )}
        <Button variant="ghost" onClick={() => goTo(0)}>
          Go back
        </Button>
      </CodeEntry>
    </div>
  )
}
