import clsx from 'clsx'

interface ProgressBarProps {
  /** What is in progress, for screen readers. */
  label: string
  value: number
  max?: number
  className?: string
}

export function ProgressBar({ label, value, max = 100, className }: ProgressBarProps) {
  const share = max > 0 ? Math.min(Math.max(value / max, 0), 1) : 0
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      className={clsx('overflow-hidden bg-line preset:h-1.5 preset:rounded-full', className)}
    >
      <div
        className="h-full rounded-[inherit] bg-accent transition-[width] duration-300"
        style={{ width: `${share * 100}%` }}
      />
    </div>
  )
}
