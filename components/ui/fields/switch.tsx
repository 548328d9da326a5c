import type { CheckboxProps } from './checkbox'
import { FieldMessages, useFieldControl } from './field'

export function Switch({ label, hint, error, className, id, ...input }: CheckboxProps) {
  const control = useFieldControl({ id, hint, error })
  return (
    <div className={className}>
      <label className="flex min-h-touch cursor-pointer items-center justify-between gap-4 text-sm font-semibold has-disabled:cursor-not-allowed has-disabled:opacity-50">
        <span>{label}</span>
        <span className="relative flex shrink-0">
          <input
            type="checkbox"
            role="switch"
            className="peer h-7 w-12 cursor-[inherit] appearance-none rounded-full border border-transparent bg-line-strong transition-colors checked:bg-accent aria-invalid:ring-2 aria-invalid:ring-danger"
            {...control}
            {...input}
          />
          <span className="pointer-events-none absolute top-0.5 left-0.5 size-6 rounded-full border border-transparent bg-white shadow-card transition-transform peer-checked:translate-x-5" />
        </span>
      </label>
      <div className="-mt-2 pr-16 *:mt-0 empty:hidden">
        <FieldMessages controlId={control.id} hint={hint} error={error} />
      </div>
    </div>
  )
}
