'use client'

import clsx from 'clsx'
import { useAppStore } from '@/hooks/ui/app-context'
import { AlertCard } from './alert-card'

/** At the top, because on a phone the bottom belongs to the bar, the sheets and their buttons. */
export function AlertHost() {
  const alerts = useAppStore('alerts', (state) => state.alerts)
  return (
    <div
      aria-live="polite"
      className={clsx(
        'pointer-events-none fixed inset-x-4 top-14 z-alert flex flex-col items-center gap-2 lg:top-28 [body:has([data-wizard])_&]:top-28',
        // The editor's tabs show where a refused save went wrong. The alert keeps above them, and beside Close.
        'max-md:[body:has([data-wizard]_[role=tablist])_&]:top-2 max-md:[body:has([data-wizard]_[role=tablist])_&]:right-14',
      )}
    >
      {alerts.map((alert) => (
        <AlertCard key={alert.id} alert={alert} />
      ))}
    </div>
  )
}
