import type { ComponentProps, ReactNode } from 'react'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { Button } from './button'
import { Notice } from './notice'

interface AuthFormProps extends Pick<ComponentProps<'form'>, 'onSubmit'> {
  submitLabel: string
  isLoading: boolean
  /** The server's reason for refusing, shown above the fields. */
  refusal: string
  /** Small print below the button. */
  footnote?: ReactNode
  children: ReactNode
}

export function AuthForm({ submitLabel, isLoading, refusal, footnote, onSubmit, children }: AuthFormProps) {
  // Until then the browser would submit the form itself, and lose what was typed.
  const isHydrated = useIsHydrated()
  return (
    <form method="post" noValidate className="flex flex-col gap-5" onSubmit={onSubmit}>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {children}
      <Button type="submit" size="lg" fullWidth disabled={!isHydrated} loading={isLoading}>
        {submitLabel}
      </Button>
      {footnote}
    </form>
  )
}
