type StoredName = 'userData' | 'sessionFlag' | 'locationOptOut' | 'chunkReloadAt'

export function readStored(name: StoredName): string | null {
  try {
    return localStorage.getItem(name)
  } catch {
    return null
  }
}

/** Null removes the entry. */
export function writeStored(name: StoredName, value: string | null) {
  try {
    if (value === null) localStorage.removeItem(name)
    else localStorage.setItem(name, value)
  } catch {
    // Storage may be blocked or full. The cookie alone is enough to stay logged in.
  }
}
