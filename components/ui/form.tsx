import { useEffect, useLayoutEffect, useRef, type ComponentProps, type SubmitEvent } from 'react'
import { useFormState, type FieldValues, type Path } from 'react-hook-form'
import { focusFirstError } from '@/hooks/ui/use-error-focus'
import type { FormOf } from '@/hooks/ui/use-form'
import { ApiError, messageOf } from '@/lib/api/api-error'
import { Notice } from './notice'

export interface FormProps<Values extends FieldValues, Checked> {
  form: FormOf<Values, Checked>
  /** Called only with values that pass the schema. */
  onSubmit: (values: Checked) => void
  /** Why the last send failed. It is shown at the fields that it names, or else above them all. */
  error?: Error | null
}

/** On a phone the top of a long form is off the screen by the time it is sent, and a busy button drops the focus. */
const bringIntoView = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: 'nearest' })
  if (document.activeElement === document.body) element?.focus()
}

function placeErrors(error: Error, hasField: (name: string) => boolean) {
  const named = error instanceof ApiError && error.status === 422 ? Object.entries(error.errors) : []
  const areOnScreen = named.length > 0 && named.every(([name]) => hasField(name))
  return areOnScreen
    ? named.map(([name, [message]]) => ({ name, message }))
    : [{ name: 'root', message: messageOf(error) }]
}

export function Form<Values extends FieldValues, Checked>({
  form: { control, handleSubmit, getValues, setError, clearErrors },
  onSubmit,
  error,
  children,
  ...props
}: FormProps<Values, Checked> & Omit<ComponentProps<'form'>, 'onSubmit'>) {
  const element = useRef<HTMLFormElement>(null)
  const isChecking = useRef(false)
  const { errors, submitCount } = useFormState({ control })
  const isRefused = Object.values(errors).some((problem) => problem?.type === 'server')

  useEffect(() => {
    if (!error) return
    const placed = placeErrors(
      error,
      (name) => name in getValues() && Boolean(element.current?.elements.namedItem(name)),
    )
    for (const { name, message } of placed) setError(name as Path<Values>, { type: 'server', message })
    return () => clearErrors(placed.map(({ name }) => name as Path<Values>))
  }, [error, getValues, setError, clearErrors])

  useLayoutEffect(() => {
    if (submitCount > 0) focusFirstError(element.current)
  }, [submitCount, isRefused])

  /** The check is asynchronous, so a second press during it would send the same values again. */
  async function submit(event: SubmitEvent) {
    event.preventDefault()
    if (isChecking.current) return
    isChecking.current = true
    await handleSubmit((values) => onSubmit(values))().finally(() => (isChecking.current = false))
  }

  return (
    // Sent before the scripts load, a GET would put what was typed in the address.
    <form ref={element} method="post" noValidate onSubmit={submit} {...props}>
      {errors.root && (
        <div ref={bringIntoView} tabIndex={-1} className="scroll-mt-2 outline-none">
          <Notice tone="error">{errors.root.message}</Notice>
        </div>
      )}
      {children}
    </form>
  )
}
