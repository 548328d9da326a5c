import Cookies from 'js-cookie'
import { useRouter } from 'next/navigation'
import { useApp } from '@/hooks/ui/app-context'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { encodeUserLocation } from '@/lib/places/user-location'
import type { SearchPlace } from '@/lib/search/search-address'

const KEPT_FOR_DAYS = 365

export function useSetLocation() {
  const { cookies } = useApp()
  const router = useRouter()
  const goTo = useGoTo()
  return (place: SearchPlace, thenGoTo?: string) => {
    Cookies.set(COOKIES.location, encodeUserLocation(place), { ...cookies.scope(), expires: KEPT_FOR_DAYS })
    if (thenGoTo) goTo(thenGoTo)
    // The header is in the layout, which a navigation alone does not render again.
    router.refresh()
  }
}
