import clsx from 'clsx'

const LARGEST_SHOWN = 99

interface CountBadgeProps {
  count: number
  /** What is counted, for screen readers: "unread". */
  label?: string
  className?: string
}

export function CountBadge({ count, label, className }: CountBadgeProps) {
  if (count <= 0) return null
  return (
    <span
      className={clsx(
        'h-5 min-w-5 items-center justify-center rounded-full bg-accent px-1.5 text-[0.6875rem] leading-none font-bold text-white preset:inline-flex',
        className,
      )}
    >
      {count > LARGEST_SHOWN ? `${LARGEST_SHOWN}+` : count}
      {label && <span className="sr-only"> {label}</span>}
    </span>
  )
}
