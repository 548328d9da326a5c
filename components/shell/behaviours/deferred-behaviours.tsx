'use client'

import { useEffect, useState, type ComponentType } from 'react'
import { useCityLinks } from '@/hooks/shell/use-city-links'
import { useLocationQuestion } from '@/hooks/shell/use-location-question'

const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'scroll']

/** Runs what cannot wait, and loads the rest once a person is using the page. */
export function DeferredBehaviours() {
  useLocationQuestion()
  useCityLinks()
  const [{ default: Behaviours }, setLoaded] = useState<{ default?: ComponentType }>({})

  useEffect(() => {
    const waiting = new AbortController()
    function load() {
      waiting.abort()
      document.documentElement.dataset.inUse = ''
      // The page works without these, so a failed download is no reason to break it.
      import('./behaviours').then(setLoaded, () => undefined)
    }
    for (const name of SIGNS_OF_LIFE) addEventListener(name, load, { signal: waiting.signal, passive: true })
    return () => waiting.abort()
  }, [])

  return Behaviours && <Behaviours />
}
