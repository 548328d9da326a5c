import type { ComponentProps } from 'react'
import { Icon } from '@/components/ui/icon'
import { FieldMessages, useFieldControl, type FieldProps } from './field'

export type CheckboxProps = Omit<FieldProps, 'hideLabel'> & Omit<ComponentProps<'input'>, 'type'>

export function Checkbox({ label, hint, error, className, id, ...input }: CheckboxProps) {
  const control = useFieldControl({ id, hint, error })
  return (
    <div className={className}>
      <label className="flex w-fit cursor-pointer gap-3 py-3 text-sm font-medium has-disabled:cursor-not-allowed has-disabled:opacity-50">
        <span className="grid size-5 shrink-0 place-items-center *:col-start-1 *:row-start-1">
          <input
            type="checkbox"
            className="peer size-5 cursor-[inherit] appearance-none rounded-md border border-line-strong bg-surface transition-colors checked:border-accent checked:bg-accent aria-invalid:border-2 aria-invalid:border-danger"
            {...control}
            {...input}
          />
          <Icon
            name="tick-02"
            className="pointer-events-none invisible size-4 stroke-3 text-white peer-checked:visible"
          />
        </span>
        <span>{label}</span>
      </label>
      <div className="-mt-2 pl-8 *:mt-0 empty:hidden">
        <FieldMessages controlId={control.id} hint={hint} error={error} />
      </div>
    </div>
  )
}
