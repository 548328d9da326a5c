'use client'

import { useRememberOrigin } from '@/hooks/listings/wizard/use-close-wizard'

export function RememberOrigin({ cameFrom }: { cameFrom: string | null }) {
  useRememberOrigin(cameFrom)
  return null
}
