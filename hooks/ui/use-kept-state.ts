import { useState } from 'react'
import { tabStorage } from '@/lib/browser/storage'
import { useProfile } from './app-context'
import { useIsHydrated } from './use-is-hydrated'

const isLike = <Value>(kept: unknown, blank: Value): kept is Value =>
  typeof kept === typeof blank && Array.isArray(kept) === Array.isArray(blank)

/** A member's place for one part of an unsent form. It outlasts a reload and a lapsed login, but not the tab. */
export function useKeptPlace<Value>(name: string, blank: Value) {
  const memberId = useProfile()?.id
  // The profile goes when the login lapses, and the work must stay under its writer's name.
  const [key] = useState(`unsent:${memberId}:${name}`)

  return {
    read(): Value {
      const kept = tabStorage.read(key)
      return kept instanceof Object && 'value' in kept && isLike(kept.value, blank) ? kept.value : blank
    },
    write(value: Value) {
      if (JSON.stringify(value) === JSON.stringify(blank)) tabStorage.clear(key)
      else tabStorage.write(key, { value })
    },
  }
}

/** `useState` in a kept place. Setting it back to `blank` forgets it. */
export function useKeptState<Value>(name: string, blank: Value) {
  const place = useKeptPlace(name, blank)
  const [value, setValue] = useState(() => place.read())

  function keep(next: Value) {
    place.write(next)
    setValue(next)
  }

  return [useIsHydrated() ? value : blank, keep] as const
}
