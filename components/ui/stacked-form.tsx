import type { ReactNode } from 'react'
import type { FieldValues } from 'react-hook-form'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { Button } from './button'
import { Form, type FormProps } from './form'

interface StackedFormProps<Values extends FieldValues, Checked> extends FormProps<Values, Checked> {
  submitLabel: string
  isPending: boolean
  /** Small print below the button. */
  footnote?: ReactNode
  children: ReactNode
}

/** One column of fields above one wide button. */
export function StackedForm<Values extends FieldValues, Checked>({
  submitLabel,
  isPending,
  footnote,
  children,
  ...form
}: StackedFormProps<Values, Checked>) {
  // Until then the browser would submit the form itself, and lose what was typed.
  const isHydrated = useIsHydrated()
  return (
    <Form {...form} className="flex flex-col gap-5">
      {children}
      <Button type="submit" size="lg" fullWidth disabled={!isHydrated} loading={isPending}>
        {submitLabel}
      </Button>
      {footnote}
    </Form>
  )
}
