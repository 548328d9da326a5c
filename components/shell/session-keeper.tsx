'use client'

import { useIdleLogin } from '@/hooks/accounts/use-idle-login'
import { useLoginEnd } from '@/hooks/accounts/use-login-end'
import { useServerProfile } from '@/hooks/accounts/use-server-profile'
import { useStoredProfile } from '@/hooks/accounts/use-stored-profile'
import type { Profile } from '@/lib/api/contracts/accounts'

/** Place it before the page, so that the cookies are right by the time the page's effects run. */
export function SessionKeeper({ profile }: { profile: Profile | null }) {
  useServerProfile(profile)
  useStoredProfile()
  useLoginEnd()
  useIdleLogin()
  return null
}
