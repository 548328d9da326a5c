'use client'

import { useIdleLogin } from '@/hooks/session/use-idle-login'
import { useLoginEnd } from '@/hooks/session/use-login-end'
import { useServerProfile } from '@/hooks/session/use-server-profile'
import { useStoredProfile } from '@/hooks/session/use-stored-profile'
import type { Profile } from '@/lib/api/contracts/accounts'

/** Place it before the page, so that the cookies are right by the time the page's effects run. */
export function SessionKeeper({ profile }: { profile: Profile | null }) {
  useServerProfile(profile)
  useStoredProfile()
  useLoginEnd()
  useIdleLogin()
  return null
}
