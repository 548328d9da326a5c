type StorageName = 'localStorage' | 'sessionStorage'

/** Entries of plain text, and where each lives. Tabs share `localStorage`, and each has its own `sessionStorage`. */
const TEXT_ENTRIES = {
  userData: 'localStorage',
  sessionFlag: 'localStorage',
  signUpFlag: 'localStorage',
  loginEnded: 'localStorage',
  locationOptOut: 'localStorage',
  chunkReloadAt: 'localStorage',
  returnPath: 'sessionStorage',
  googleLoginState: 'sessionStorage',
  'wizard-origin': 'sessionStorage',
} satisfies Record<string, StorageName>

/** A storage may be full or forbidden, and the server has none. Each of these gives null. */
function attempt<Result>(name: StorageName, act: (storage: Storage) => Result): Result | null {
  try {
    return act(window[name])
  } catch {
    return null
  }
}

export const readStored = (key: keyof typeof TEXT_ENTRIES) =>
  attempt(TEXT_ENTRIES[key], (storage) => storage.getItem(key))

/** Null removes the entry. */
export function writeStored(key: keyof typeof TEXT_ENTRIES, text: string | null) {
  attempt(TEXT_ENTRIES[key], (storage) =>
    text === null ? storage.removeItem(key) : storage.setItem(key, text),
  )
}

function jsonStorage(name: StorageName) {
  /** What the storage refused. It lasts until the page is unloaded. */
  const unstored = new Map<string, object>()

  return {
    /** Null when there is nothing, or it is unreadable. */
    read: (key: string): unknown =>
      unstored.get(key) ?? attempt(name, (storage): unknown => JSON.parse(storage.getItem(key) ?? 'null')),

    /** Answers whether the value will survive a reload. */
    write(key: string, value: object): boolean {
      const isStored = attempt(name, (storage) => storage.setItem(key, JSON.stringify(value))) !== null
      if (isStored) unstored.delete(key)
      else unstored.set(key, value)
      return isStored
    },

    clear(key: string) {
      unstored.delete(key)
      attempt(name, (storage) => storage.removeItem(key))
    },
  }
}

/** Work that outlasts a reload, but not the tab. */
export const tabStorage = jsonStorage('sessionStorage')

/** Work that every tab sees, and that outlasts them all. */
export const deviceStorage = jsonStorage('localStorage')

export function clearStorage() {
  attempt('localStorage', (storage) => storage.clear())
  attempt('sessionStorage', (storage) => storage.clear())
}
