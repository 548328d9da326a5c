import { Notice } from '@/components/ui/notice'
import { useApp } from '@/hooks/ui/app-context'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import { IDLE_LOGIN_MS } from '@/lib/accounts/lifetimes'
import { MINUTE_MS } from '@/lib/calendar/durations'

/** Says why the last login ended, when the member did not end it here. */
export function LoginEnded() {
  const { cookies } = useApp()
  const why = useIsHydrated() && cookies.whyEnded()
  if (!why) return null

  return why === 'idle' ? (
    <Notice title={`You were logged out after ${IDLE_LOGIN_MS / MINUTE_MS} idle minutes`}>
      Log in to carry on where you left off.
    </Notice>
  ) : (
    <Notice title="You have been logged out">
      Your login expired or was ended from elsewhere. Log in to carry on where you left off.
    </Notice>
  )
}
