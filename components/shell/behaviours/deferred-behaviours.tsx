'use client'

import { useEffect, useState, type ComponentType } from 'react'

const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'scroll']

/**
 * Loads what only matters once a person is using the page. That includes the location question: browsers
 * penalise a site that prompts unprovoked, so it comes at once only where it needs no prompt.
 */
export function DeferredBehaviours() {
  const [{ default: Behaviours }, setLoaded] = useState<{ default?: ComponentType }>({})

  useEffect(() => {
    const waiting = new AbortController()
    function load() {
      waiting.abort()
      // The page works without these, so a failed download is no reason to break it.
      import('./behaviours').then(setLoaded, () => undefined)
    }
    for (const name of SIGNS_OF_LIFE) addEventListener(name, load, { signal: waiting.signal, passive: true })
    navigator.permissions?.query({ name: 'geolocation' }).then(
      ({ state }) => state === 'granted' && load(),
      () => undefined,
    )
    return () => waiting.abort()
  }, [])

  return Behaviours && <Behaviours />
}
