import clsx from 'clsx'
import type { ComponentProps } from 'react'

/** For a label that stands in for the radio button or checkbox inside it. */
export const CHOICE_STYLE =
  'relative flex cursor-pointer items-center border border-ink/15 bg-surface text-sm font-semibold transition-colors hover:border-ink/50 has-checked:border-accent has-checked:bg-accent-soft has-checked:text-accent has-checked:ring-1 has-checked:ring-accent has-focus-visible:focus-ring'

export const CHOICE_INPUT_STYLE = 'absolute inset-0 size-full cursor-pointer opacity-0'

export function Chip({ label, ...input }: ComponentProps<'input'> & { label: string }) {
  return (
    <label className={clsx(CHOICE_STYLE, 'min-h-touch max-w-full rounded-3xl px-4 py-2')}>
      <input className={CHOICE_INPUT_STYLE} {...input} />
      <span className="min-w-0">{label}</span>
    </label>
  )
}
