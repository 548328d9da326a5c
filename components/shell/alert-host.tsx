'use client'

import { useAppStore } from '@/hooks/app-context'
import { AlertCard } from './alert-card'

export function AlertHost() {
  const alerts = useAppStore('alerts', (state) => state.alerts)
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-bottom-bar z-alert mb-3 flex flex-col items-center gap-2 lg:bottom-20"
    >
      {alerts.map((alert) => (
        <AlertCard key={alert.id} alert={alert} />
      ))}
    </div>
  )
}
