import { useState, type ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import type { ButtonLook } from '@/components/ui/button-style'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useOperatorAction } from '@/hooks/admin/use-operator-action'
import { useKeptState } from '@/hooks/ui/use-kept-state'

export interface Wording {
  label: string
  title: string
  consequence: string
  done: string
  /** Who reads the reason, which is then required. Without it the words are an optional note for the audit log. */
  toldTo?: string
  destructive?: boolean
}

interface ReasonActionProps extends Wording, Pick<ButtonLook, 'variant' | 'size'> {
  /** Tells this action's unsent words from another's. */
  subjectId: string | number
  act: (message: string) => Promise<unknown>
  children?: ReactNode
}

export function ReasonAction(props: ReasonActionProps) {
  const { label, title, toldTo, destructive, variant = 'secondary', size } = props
  const [message, setMessage] = useKeptState(`console:${title}:${props.subjectId}`, '')
  const [wasTried, setWasTried] = useState(false)
  const lacksReason = Boolean(toldTo) && !message.trim()
  const { open, send, dialog } = useOperatorAction(async () => {
    await props.act(message)
    setWasTried(false)
    setMessage('')
  }, props.done)

  function submit() {
    setWasTried(true)
    if (!lacksReason) send()
  }

  return (
    <>
      <Button {...{ variant, size }} className={destructive ? 'text-danger!' : undefined} onClick={open}>
        {label}
      </Button>
      <FormDialog
        {...dialog}
        {...{ title, destructive }}
        description={props.consequence}
        submitLabel={label}
        onSubmit={submit}
      >
        {props.children}
        <WordsField
          label={toldTo ? 'Reason' : 'Note (optional)'}
          hint={toldTo ? `We send this to ${toldTo}.` : 'Only the audit log shows this.'}
          error={wasTried && lacksReason ? 'Give a reason' : undefined}
          value={message}
          onChange={setMessage}
        />
      </FormDialog>
    </>
  )
}
