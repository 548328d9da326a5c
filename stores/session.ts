import { createStore } from 'zustand/vanilla'
import type { Profile } from '@/lib/api/contracts/accounts'

interface SessionState {
  /** Null for a visitor. */
  profile: Profile | null
  setProfile: (profile: Profile | null) => void
}

export const createSessionStore = (profile: Profile | null) =>
  createStore<SessionState>((set) => ({ profile, setProfile: (profile) => set({ profile }) }))
