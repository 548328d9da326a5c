'use client'

import { QueryClientProvider } from '@tanstack/react-query'
import { useState, type ReactNode } from 'react'
import { AppContext, type App } from '@/hooks/ui/app-context'
import { createQueryClient } from '@/hooks/ui/query-client'
import { createApiClient } from '@/lib/api/client'
import type { Profile } from '@/lib/api/contracts/accounts'
import { createLoginCookies } from '@/lib/browser/login-cookies'
import type { PublicSettings } from '@/lib/site/public-settings'
import { createStores } from '@/stores/create-stores'

interface Props {
  settings: PublicSettings
  profile: Profile | null
  children: ReactNode
}

function createApp(settings: PublicSettings, profile: Profile | null): App {
  const stores = createStores(profile)
  const cookies = createLoginCookies(settings.cookieDomain)
  const connection = {
    baseUrl: settings.apiBaseUrl,
    token: () => cookies.tokenForRequest(),
    onDeadLogin() {
      cookies.lapse()
      stores.session.getState().setProfile(null)
    },
  }
  return { settings, stores, cookies, connection, api: createApiClient(connection) }
}

export function Providers({ settings, profile, children }: Props) {
  const [app] = useState(() => createApp(settings, profile))
  const [queryClient] = useState(createQueryClient)

  return (
    <AppContext value={app}>
      <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
    </AppContext>
  )
}
