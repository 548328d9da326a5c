import type { Clock } from './clock'

/** Keeps an answer for a while, in this process. Never for prices or availability, which must be current. */
export type Memo = <Value>(key: string, lifetimeMs: number, load: () => Promise<Value>) => Promise<Value>

/** Keys come from code, not from requests, so the map stays small. */
export function createMemo(clock: Clock): Memo {
  const kept = new Map<string, { value: Promise<unknown>; until: number }>()

  return <Value>(key: string, lifetimeMs: number, load: () => Promise<Value>) => {
    const now = clock.realNow().getTime()
    const known = kept.get(key)
    if (known && known.until > now) return known.value as Promise<Value>

    const value = load()
    kept.set(key, { value, until: now + lifetimeMs })
    value.catch(() => kept.delete(key))
    return value
  }
}
