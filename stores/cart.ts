import { createStore } from 'zustand/vanilla'

interface CartState {
  /** The number on the badge: one for each owner and date range. */
  groupCount: number
  setGroupCount: (groupCount: number) => void
}

export const createCartStore = () =>
  createStore<CartState>((set) => ({ groupCount: 0, setGroupCount: (groupCount) => set({ groupCount }) }))
