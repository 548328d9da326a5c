import { CountBadge } from '@/components/ui/count-badge'
import { Icon } from '@/components/ui/icon'
import type { IconName } from '@/components/ui/icon-names'

interface BadgedIconProps {
  name: IconName
  count?: number
  /** What is counted, for screen readers. */
  label?: string
}

export function BadgedIcon({ name, count = 0, label }: BadgedIconProps) {
  return (
    <span className="relative">
      <Icon name={name} className="size-6" />
      <CountBadge count={count} label={label} className="absolute -top-2 left-3.5 ring-2 ring-canvas" />
    </span>
  )
}
