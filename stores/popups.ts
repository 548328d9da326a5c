import { createStore } from 'zustand/vanilla'
import type { BlockedDatesChoice, DatesChoice } from '@/lib/calendar/choices'

export type Popup =
  | { name: 'login' }
  | { name: 'register' }
  | { name: 'register-success' }
  | ({ name: 'calendar' } & DatesChoice)
  | ({ name: 'blocked-dates' } & BlockedDatesChoice)

interface PopupsState {
  /** One popup at a time: opening another replaces it. */
  popup: Popup | null
  openPopup: (popup: Popup) => void
  closePopup: () => void
}

export const createPopupsStore = () =>
  createStore<PopupsState>((set) => ({
    popup: null,
    openPopup: (popup) => set({ popup }),
    closePopup: () => set({ popup: null }),
  }))
