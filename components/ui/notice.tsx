import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Icon } from './icon'

const TONES = {
  info: { icon: 'information-circle', style: 'bg-info-soft text-info' },
  success: { icon: 'checkmark-circle-02', style: 'bg-success-soft text-success' },
  warning: { icon: 'alert-02', style: 'bg-warning-soft text-warning' },
  error: { icon: 'alert-circle', style: 'bg-danger-soft text-danger' },
} as const

interface NoticeProps {
  tone?: keyof typeof TONES
  title?: ReactNode
  action?: ReactNode
  className?: string
  children?: ReactNode
}

export function Notice({ tone = 'info', title, action, className, children }: NoticeProps) {
  const { icon, style } = TONES[tone]
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={clsx('gap-3 rounded-control p-4 text-sm preset:flex', style, className)}
    >
      <Icon name={icon} />
      <div className="min-w-0 flex-1 space-y-1">
        {title && <p className="font-semibold text-ink">{title}</p>}
        {children && <div className="text-ink-soft">{children}</div>}
        {action && <div className="pt-2">{action}</div>}
      </div>
    </div>
  )
}
