import { useEffect } from 'react'
import { useGoTo } from '@/hooks/ui/use-go-to'
import { localPath } from '@/lib/accounts/local-path'
import { readStored, writeStored } from '@/lib/browser/storage'
import { routes } from '@/lib/routes/routes'

const REMEMBERED_AREAS = /^\/(listings|profile)([/?]|$)/

function rememberedOrigin() {
  const origin = localPath(readStored('wizard-origin'))
  return REMEMBERED_AREAS.test(origin) ? origin : routes.listings
}

/** `cameFrom` is the path of the page that led here, when that is known. */
export function useRememberOrigin(cameFrom: string | null) {
  useEffect(() => {
    if (cameFrom && !cameFrom.startsWith(routes.addNew)) writeStored('wizard-origin', cameFrom)
  }, [cameFrom])
}

export function useCloseWizard() {
  const goTo = useGoTo()
  return () => goTo(rememberedOrigin())
}
