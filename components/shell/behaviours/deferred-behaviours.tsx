'use client'

import { useEffect, useState, type ComponentType } from 'react'
import { useLocationQuestion } from '@/hooks/shell/use-location-question'

const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'scroll']

/** Asks the start-up question, and loads what only matters once a person is using the page. */
export function DeferredBehaviours() {
  useLocationQuestion()
  const [{ default: Behaviours }, setLoaded] = useState<{ default?: ComponentType }>({})

  useEffect(() => {
    const waiting = new AbortController()
    function load() {
      waiting.abort()
      // The page works without these, so a failed download is no reason to break it.
      import('./behaviours').then(setLoaded, () => undefined)
    }
    for (const name of SIGNS_OF_LIFE) addEventListener(name, load, { signal: waiting.signal, passive: true })
    return () => waiting.abort()
  }, [])

  return Behaviours && <Behaviours />
}
