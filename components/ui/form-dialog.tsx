import { useId, type ComponentProps, type SubmitEvent } from 'react'
import { useErrorFocus } from '@/hooks/ui/use-error-focus'
import { messageOf } from '@/lib/api/api-error'
import { Button } from './button'
import { Dialog } from './dialog'
import { Notice } from './notice'

interface FormDialogProps extends Omit<ComponentProps<typeof Dialog>, 'footer' | 'dismissible'> {
  submitLabel: string
  onSubmit: () => void
  destructive?: boolean
  disabled?: boolean
  isPending: boolean
  error: Error | null
}

/** On a phone the top of a long form is off the screen by the time it is sent. */
const bringIntoView = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: 'nearest' })
}

/** The caller keeps what is typed, so that neither a refusal nor closing the dialog loses it. */
export function FormDialog({
  submitLabel,
  onSubmit,
  destructive,
  disabled,
  isPending,
  error,
  children,
  ...dialog
}: FormDialogProps) {
  const formId = useId()
  const { formRef, focusError } = useErrorFocus()

  function submit(event: SubmitEvent) {
    event.preventDefault()
    onSubmit()
    focusError()
  }

  return (
    <Dialog
      {...dialog}
      dismissible={!isPending}
      footer={
        <>
          <Button
            variant="secondary"
            className="max-sm:flex-none!"
            disabled={isPending}
            onClick={dialog.onClose}
          >
            Go back
          </Button>
          <Button
            type="submit"
            form={formId}
            variant={destructive ? 'danger' : 'primary'}
            disabled={disabled}
            loading={isPending}
          >
            {submitLabel}
          </Button>
        </>
      }
    >
      <form ref={formRef} id={formId} noValidate onSubmit={submit} className="space-y-6">
        {error && (
          <div ref={bringIntoView} className="scroll-mt-2">
            <Notice tone="error">{messageOf(error)}</Notice>
          </div>
        )}
        {children}
      </form>
    </Dialog>
  )
}
