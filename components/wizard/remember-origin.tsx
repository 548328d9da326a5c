'use client'

import { useRememberOrigin } from '@/hooks/wizard/use-close-wizard'

export function RememberOrigin({ cameFrom }: { cameFrom: string | null }) {
  useRememberOrigin(cameFrom)
  return null
}
