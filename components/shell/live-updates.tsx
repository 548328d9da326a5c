'use client'

import { useLiveUpdates } from '@/hooks/shell/realtime/use-live-updates'

export function LiveUpdates() {
  useLiveUpdates()
  return null
}
