import clsx from 'clsx'

interface SpinnerProps {
  /** Announces the wait. Leave it out when text beside the spinner already does. */
  label?: string
  className?: string
}

export function Spinner({ label, className }: SpinnerProps) {
  return (
    <span
      className={clsx(
        'shrink-0 animate-spin rounded-full border-2 border-current/25 border-t-current preset:inline-block preset:size-5',
        className,
      )}
      {...(label ? { role: 'status', 'aria-label': label } : { 'aria-hidden': true })}
    />
  )
}
