import { createContext, use } from 'react'
import { useStore, type ExtractState, type StoreApi } from 'zustand'
import type { ApiClient, Connection } from '@/lib/api/client'
import type { LoginCookies } from '@/lib/browser/login-cookies'
import type { PublicSettings } from '@/lib/site/public-settings'
import type { Stores } from '@/stores/create-stores'

export interface App {
  settings: PublicSettings
  stores: Stores
  cookies: LoginCookies
  connection: Connection
  api: ApiClient
}

export const AppContext = createContext<App | null>(null)

export function useApp(): App {
  const app = use(AppContext)
  if (!app) throw new Error('This component must be rendered inside <Providers>.')
  return app
}

export const useApi = () => useApp().api

export const useSettings = () => useApp().settings

export function useAppStore<Name extends keyof Stores, Slice>(
  name: Name,
  select: (state: ExtractState<Stores[Name]>) => Slice,
): Slice {
  const store: StoreApi<object> = useApp().stores[name]
  return useStore(store, (state) => select(state as ExtractState<Stores[Name]>))
}

export const useProfile = () => useAppStore('session', (state) => state.profile)

export const useShowAlert = () => useAppStore('alerts', (state) => state.showAlert)

export const useOpenPopup = () => useAppStore('popups', (state) => state.openPopup)

export const useSetProfile = () => useAppStore('session', (state) => state.setProfile)
