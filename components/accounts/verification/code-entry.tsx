import type { ReactNode } from 'react'
import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { DigitsField } from '@/components/ui/fields/digits-field'
import { TextLink } from '@/components/ui/text-link'
import { useConfirmCode, type CodeCall } from '@/hooks/accounts/use-confirm-code'
import { useSettings } from '@/hooks/ui/app-context'
import { useForm } from '@/hooks/ui/use-form'
import { messageOf } from '@/lib/api/api-error'
import { requiredText } from '@/lib/forms/rules'
import { routes } from '@/lib/routes/routes'

interface CodeEntryProps {
  call: CodeCall
  /** The address or number that the code went to, when it is known. */
  to?: string
  submitLabel: string
  onConfirmed?: () => void
  /** The way to get another code. */
  children: ReactNode
}

const schema = z.object({ code: requiredText() })

/** It has no form element, because checkout and the wizard place it inside theirs. */
export function CodeEntry({ call, to, submitLabel, onConfirmed, children }: CodeEntryProps) {
  const { isDemo } = useSettings()
  const confirm = useConfirmCode(call, onConfirmed)
  const form = useForm({ schema, defaultValues: { code: '' } })
  const field = form.field('code')
  const submit = form.handleSubmit(({ code }) => confirm.mutate(code))

  return (
    <div className="space-y-4">
      <DigitsField
        label="Confirmation code"
        autoComplete="one-time-code"
        autoFocus
        className="max-w-sm"
        {...field}
        error={field.error ?? (confirm.isError && messageOf(confirm.error))}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          void submit()
        }}
      />
      <div className="flex flex-wrap gap-2">
        <Button loading={confirm.isPending} onClick={submit}>
          {submitLabel}
        </Button>
        {children}
      </div>
      {isDemo && (
        <p className="text-sm text-muted">
          In the demo, your code is in the{' '}
          <TextLink
            href={`${routes.demo}${to ? `?${new URLSearchParams({ to })}` : ''}#inbox`}
            target="_blank"
          >
            demo inbox<span className="sr-only"> (opens in a new tab)</span>
          </TextLink>
          .
        </p>
      )}
    </div>
  )
}
