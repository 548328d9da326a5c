import { createStore } from 'zustand/vanilla'

export type Popup = { name: 'login' } | { name: 'register' } | { name: 'register-success' }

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
