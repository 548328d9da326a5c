'use client'

import { useHidingHeader } from '@/hooks/shell/use-hiding-header'
import { useLocationQuestion } from '@/hooks/shell/use-location-question'

export function PageBehaviours() {
  useHidingHeader()
  useLocationQuestion()
  return null
}
