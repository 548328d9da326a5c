import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import { FieldMessages, labelStyle, useFieldControl, type FieldProps } from './field'

const COLUMNS = { 1: '', 2: 'sm:grid-cols-2', 3: 'sm:grid-cols-2 md:grid-cols-3' }

interface Choice {
  value: string | number
  label: string
  description?: string
  /** An <Icon> or <CategoryIcon>. */
  icon?: ReactNode
}

interface ChoiceCardsProps
  extends FieldProps, Omit<ComponentProps<'input'>, 'type' | 'value' | 'defaultValue'> {
  options: readonly Choice[]
  /** Makes the group controlled; `null` is no choice yet. Leave it out with `register`. */
  value?: Choice['value'] | null
  columns?: keyof typeof COLUMNS
}

/** Native radio buttons, so `onChange` receives the change event of the chosen one. */
export function ChoiceCards({
  label,
  hideLabel,
  hint,
  error,
  className,
  id,
  options,
  value,
  columns = 2,
  ...input
}: ChoiceCardsProps) {
  const group = useFieldControl({ id, hint, error })
  return (
    <fieldset role="radiogroup" className={clsx('min-w-0', className)} {...group}>
      <legend className={labelStyle(hideLabel)}>{label}</legend>
      <div className={clsx('grid gap-3', COLUMNS[columns])}>
        {options.map((option, index) => (
          <label
            key={option.value}
            className={clsx(
              'flex cursor-pointer items-center gap-4 rounded-card border bg-surface p-4 transition-colors has-checked:border-accent has-checked:bg-accent-soft/50 has-checked:ring-1 has-checked:ring-accent has-focus-visible:focus-ring has-disabled:cursor-not-allowed has-disabled:opacity-50',
              group['aria-invalid'] ? 'border-danger' : 'border-ink/15 hover:border-ink/50',
            )}
          >
            {option.icon && <span className="text-accent *:size-7">{option.icon}</span>}
            <span className="min-w-0 flex-1">
              <span id={`${group.id}-${index}-label`} className="block font-semibold">
                {option.label}
              </span>
              {option.description && (
                <span id={`${group.id}-${index}-description`} className="mt-0.5 block text-sm text-muted">
                  {option.description}
                </span>
              )}
            </span>
            <input
              type="radio"
              name={group.id}
              value={option.value}
              checked={value === undefined ? undefined : value === option.value}
              aria-labelledby={`${group.id}-${index}-label`}
              aria-describedby={option.description && `${group.id}-${index}-description`}
              className="size-5 shrink-0 cursor-[inherit] appearance-none rounded-full border border-line-strong bg-surface outline-none checked:border-6 checked:border-accent"
              {...input}
            />
          </label>
        ))}
      </div>
      <FieldMessages controlId={group.id} hint={hint} error={error} />
    </fieldset>
  )
}
