import { useEffect } from 'react'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { localPath } from '@/lib/accounts/local-path'
import { routes } from '@/lib/routes/routes'

const STORAGE_KEY = 'wizard-origin'
const REMEMBERED_AREAS = /^\/(listings|profile)([/?]|$)/

function rememberedOrigin() {
  try {
    const origin = localPath(sessionStorage.getItem(STORAGE_KEY))
    return REMEMBERED_AREAS.test(origin) ? origin : routes.listings
  } catch {
    return routes.listings
  }
}

/** `cameFrom` is the path of the page that led here, when that is known. */
export function useRememberOrigin(cameFrom: string | null) {
  useEffect(() => {
    if (!cameFrom || cameFrom.startsWith(routes.addNew)) return
    try {
      sessionStorage.setItem(STORAGE_KEY, cameFrom)
    } catch {
      // Close then leads to the listings.
    }
  }, [cameFrom])
}

export function useCloseWizard() {
  const goTo = useGoTo()
  return () => goTo(rememberedOrigin())
}
