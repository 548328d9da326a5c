import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Icon } from './icon'
import type { IconName } from './icon-names'

const TONES = {
  neutral: 'bg-sunken text-ink-soft',
  accent: 'bg-accent-soft text-accent',
  info: 'bg-info-soft text-info',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
}

export type BadgeTone = keyof typeof TONES

interface BadgeProps {
  tone?: BadgeTone
  icon?: IconName
  className?: string
  children: ReactNode
}

export function Badge({ tone = 'neutral', icon, className, children }: BadgeProps) {
  return (
    <span
      className={clsx(
        'items-center gap-1 rounded-full px-2.5 py-1 text-xs font-semibold whitespace-nowrap preset:inline-flex',
        TONES[tone],
        className,
      )}
    >
      {icon && <Icon name={icon} className="size-3.5 stroke-2" />}
      {children}
    </span>
  )
}
