import Cookies from 'js-cookie'
import { useRouter } from 'next/navigation'
import { useCallback } from 'react'
import { useApp } from '@/hooks/app-context'
import type { SearchPlace } from '@/lib/search/search-address'
import { COOKIES } from '@/lib/session/cookie-names'
import { encodeUserLocation } from '@/lib/session/user-location'

const KEPT_FOR_DAYS = 365

export function useSetLocation() {
  const { cookies } = useApp()
  const router = useRouter()
  return useCallback(
    (place: SearchPlace, thenGoTo?: string) => {
      Cookies.set(COOKIES.location, encodeUserLocation(place), { ...cookies.scope(), expires: KEPT_FOR_DAYS })
      if (thenGoTo) router.push(thenGoTo)
      // The header is in the layout, which a navigation alone does not render again.
      router.refresh()
    },
    [cookies, router],
  )
}
