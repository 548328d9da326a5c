import { useRouter } from 'next/navigation'
import { useEffect } from 'react'
import { useApp, useSetProfile } from '@/hooks/ui/app-context'
import type { Profile } from '@/lib/api/contracts/accounts'
import { readStored } from '@/lib/browser/storage'

/** Squares the session with the profile that the server rendered, at the start and after each refresh. */
export function useServerProfile(rendered: Profile | null) {
  const { api, connection, cookies } = useApp()
  const setProfile = useSetProfile()
  const router = useRouter()

  useEffect(() => {
    if (!cookies.token()) {
      // The page was rendered with the location that the lapsed login is about to lose.
      const isStale = !rendered && readStored('userData')
      connection.onDeadLogin()
      if (isStale) router.refresh()
      return
    }
    if (rendered) return setProfile(rendered)

    // The cookie is either dead or newer than this page. If dead, the refusal clears it.
    api('GET /api/settings/profile').then(
      () => router.refresh(),
      () => cookies.token() ?? router.refresh(),
    )
  }, [rendered, api, connection, cookies, router, setProfile])
}
