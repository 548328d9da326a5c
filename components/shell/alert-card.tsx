import { Icon } from '@/components/ui/icon'
import { IconButton } from '@/components/ui/icon-button'
import { Spinner } from '@/components/ui/spinner'
import { useAppStore } from '@/hooks/ui/app-context'
import type { Alert } from '@/stores/alerts'

const LINE_BREAK = /\s*<br\s*\/?>\s*/gi

const MARKS = {
  success: <Icon name="checkmark-circle-02" className="text-success" />,
  error: <Icon name="alert-circle" className="text-danger" />,
  pending: <Spinner className="text-muted" />,
}

export function AlertCard({ alert: { id, type, title, text } }: { alert: Alert }) {
  const closeAlert = useAppStore('alerts', (state) => state.closeAlert)
  return (
    <div
      role={type === 'error' ? 'alert' : undefined}
      // An open dialog would take this for a click outside it, and close.
      onPointerDown={(event) => event.nativeEvent.stopImmediatePropagation()}
      className="pointer-events-auto flex w-full max-w-md animate-rise-in items-start gap-3 rounded-card border bg-surface p-4 text-sm shadow-overlay"
    >
      {MARKS[type]}
      <div className="min-w-0 flex-1">
        {title && <p className="font-bold">{title}</p>}
        <p className="font-medium whitespace-pre-line text-ink-soft">{text.replace(LINE_BREAK, '\n')}</p>
      </div>
      <IconButton
        icon="cancel-01"
        label="Dismiss"
        size="sm"
        className="-m-2"
        onClick={() => closeAlert(id)}
      />
    </div>
  )
}
