import { useQueryClient } from '@tanstack/react-query'
import { useEffect } from 'react'
import { useApp, useProfile } from '@/hooks/ui/app-context'

/** Only a member downloads the realtime client. Should that fail, a page still refreshes whenever it is returned to. */
export function useLiveUpdates() {
  const app = useApp()
  const queryClient = useQueryClient()
  const memberId = useProfile()?.id

  useEffect(() => {
    if (!memberId) return
    const login = new AbortController()
    import('./go-live').then(
      ({ goLive }) => goLive(app, queryClient, memberId, login.signal),
      () => undefined,
    )
    return () => login.abort()
  }, [app, queryClient, memberId])
}
