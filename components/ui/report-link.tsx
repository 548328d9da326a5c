import clsx from 'clsx'
import type { ReportSubject } from '@/lib/admin/reports'
import { Icon } from './icon'
import { PopupTrigger } from './popup-trigger'

interface ReportLinkProps {
  subject: ReportSubject
  id: number
  /** Shows the flag alone, under this name. */
  label?: string
  className?: string
}

export function ReportLink({ subject, id, label, className }: ReportLinkProps) {
  return (
    <PopupTrigger
      popup={{ name: 'report', subject, id }}
      aria-label={label}
      title={label}
      className={clsx(
        'inline-flex min-h-touch min-w-touch items-center justify-center gap-2 rounded-control text-sm font-medium text-muted underline-offset-4 hover:text-ink hover:underline',
        className,
      )}
    >
      <Icon name="flag-02" className="size-4" />
      {!label && `Report this ${subject}`}
    </PopupTrigger>
  )
}
