import { useRouter } from 'next/navigation'
import { useApp } from '@/hooks/ui/app-context'
import { useGoTo } from '@/hooks/ui/use-go-to'
import type { SearchPlace } from '@/lib/search/search-address'
import { rememberLocation } from './remember-location'

export function useSetLocation() {
  const { cookies } = useApp()
  const router = useRouter()
  const goTo = useGoTo()
  return (place: SearchPlace, thenGoTo?: string) => {
    rememberLocation(cookies, place)
    if (thenGoTo) goTo(thenGoTo)
    // The header is in the layout, which a navigation alone does not render again.
    router.refresh()
  }
}
