import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'

const HURRY_SECONDS = 120

export function HoldCountdown({ secondsLeft }: { secondsLeft: number }) {
  const isUrgent = secondsLeft <= HURRY_SECONDS
  return (
    <p
      className={clsx(
        'flex items-center gap-2 rounded-control px-4 py-3 text-sm font-medium',
        isUrgent ? 'bg-warning-soft text-warning' : 'bg-accent-soft text-accent',
      )}
    >
      <Icon name="clock-01" />
      <span role="status" className="flex-1">
        {isUrgent ? 'Your hold on these dates ends soon' : 'These dates are held for you'}
      </span>
      <span role="timer" className="font-bold tabular-nums">
        {Math.floor(secondsLeft / 60)}:{String(secondsLeft % 60).padStart(2, '0')}
      </span>
    </p>
  )
}
