import { useId, type ComponentProps } from 'react'
import type { FieldValues } from 'react-hook-form'
import { Button } from './button'
import { Dialog } from './dialog'
import { Form, type FormProps } from './form'

interface FormDialogProps<Values extends FieldValues, Checked>
  extends FormProps<Values, Checked>, Omit<ComponentProps<typeof Dialog>, 'footer' | 'dismissible'> {
  submitLabel: string
  /** The other button, which by default closes the dialog. */
  back?: { label: string; onClick: () => void }
  destructive?: boolean
  disabled?: boolean
  isPending: boolean
}

/** The caller owns the form's state, so that closing the dialog does not lose it. */
export function FormDialog<Values extends FieldValues, Checked>({
  form,
  onSubmit,
  error,
  submitLabel,
  back,
  destructive,
  disabled,
  isPending,
  children,
  ...dialog
}: FormDialogProps<Values, Checked>) {
  const formId = useId()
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
            onClick={back?.onClick ?? dialog.onClose}
          >
            {back?.label ?? 'Go back'}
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
      <Form id={formId} {...{ form, onSubmit, error }} className="space-y-6">
        {children}
      </Form>
    </Dialog>
  )
}
