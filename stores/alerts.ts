import { createStore } from 'zustand/vanilla'

const DEFAULT_TIMER_MS = 5000

export interface Alert {
  id: number
  type: 'success' | 'error' | 'pending'
  title?: string
  /** Always shown as text. `<br>` and a newline are line breaks. */
  text: string
}

export type NewAlert = Omit<Alert, 'id' | 'type'> & { type?: Alert['type']; timer?: number }

interface AlertsState {
  alerts: Alert[]
  /** Returns the id that closes the alert early. */
  showAlert: (alert: NewAlert) => number
  closeAlert: (id: number) => void
}

export function createAlertsStore() {
  let lastId = 0
  return createStore<AlertsState>((set, get) => ({
    alerts: [],
    showAlert({ type = 'success', timer = DEFAULT_TIMER_MS, title, text }) {
      const id = ++lastId
      const isRepeat = (shown: Alert) => shown.title === title && shown.text === text
      set(({ alerts }) => ({
        alerts: [...alerts.filter((shown) => !isRepeat(shown)), { id, type, title, text }],
      }))
      setTimeout(() => get().closeAlert(id), timer)
      return id
    },
    closeAlert: (id) => set(({ alerts }) => ({ alerts: alerts.filter((alert) => alert.id !== id) })),
  }))
}
