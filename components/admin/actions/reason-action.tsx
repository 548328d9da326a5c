import type { ReactNode } from 'react'
import { z } from 'zod'
import { Button } from '@/components/ui/button'
import type { ButtonLook } from '@/components/ui/button-style'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useOperatorAction } from '@/hooks/admin/use-operator-action'
import { useField, useForm } from '@/hooks/ui/use-form'
import { optionalWords, requiredWords } from '@/lib/forms/rules'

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
  const form = useForm({
    schema: z.object({ message: toldTo ? requiredWords('Give a reason') : optionalWords }),
    defaultValues: { message: '' },
    keep: { name: `console:${title}:${props.subjectId}`, fields: ['message'] },
  })
  const reason = useField(form, 'message')
  const { open, send, dialog } = useOperatorAction(
    ({ message }: { message: string }) => props.act(message),
    props.done,
    form,
  )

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
        form={form}
        onSubmit={send}
      >
        {props.children}
        <WordsField
          label={toldTo ? 'Reason' : 'Note (optional)'}
          hint={toldTo ? `We send this to ${toldTo}.` : 'Only the audit log shows this.'}
          {...reason}
        />
      </FormDialog>
    </>
  )
}
