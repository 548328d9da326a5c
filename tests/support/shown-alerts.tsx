import { useAppStore } from '@/hooks/ui/app-context'

/** Render it beside a component to read the alerts that the component raises. */
export function ShownAlerts() {
  const alerts = useAppStore('alerts', (state) => state.alerts)
  return alerts.map(({ id, title, text }) => <p key={id}>{[title, text].filter(Boolean).join(': ')}</p>)
}
