type StoredName =
  'userData' | 'sessionFlag' | 'signUpFlag' | 'loginEnded' | 'returnPath' | 'locationOptOut' | 'chunkReloadAt'

/** Each tab has its own page to return to. Everything else is shared between tabs. */
const storageOf = (name: StoredName) => (name === 'returnPath' ? sessionStorage : localStorage)

export function readStored(name: StoredName): string | null {
  try {
    return storageOf(name).getItem(name)
  } catch {
    return null
  }
}

/** Null removes the entry. */
export function writeStored(name: StoredName, value: string | null) {
  try {
    if (value === null) storageOf(name).removeItem(name)
    else storageOf(name).setItem(name, value)
  } catch {
    // Storage may be blocked or full. The cookie alone is enough to stay logged in.
  }
}
