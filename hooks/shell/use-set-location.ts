import { useRouter } from 'next/navigation'
import { useApp } from '@/hooks/app-context'
import type { SearchPlace } from '@/lib/search/search-address'
import { rememberLocation } from './remember-location'

export function useSetLocation() {
  const { cookies } = useApp()
  const router = useRouter()
  return (place: SearchPlace, thenGoTo?: string) => {
    rememberLocation(cookies, place)
    if (thenGoTo) router.push(thenGoTo)
    // The header is in the layout, which a navigation alone does not render again.
    router.refresh()
  }
}
