'use client'

import { useLiveUpdates } from '@/hooks/realtime/use-live-updates'

export function LiveUpdates() {
  useLiveUpdates()
  return null
}
