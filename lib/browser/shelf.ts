/** Keeps JSON in one of the browser's storages, which may be full or forbidden. */
export function createShelf(storage: () => Storage) {
  /** What the storage refused. It lasts until the page is unloaded. */
  const unstored = new Map<string, object>()

  return {
    /** Null when there is nothing, when it is unreadable, and on the server. */
    read(key: string): unknown {
      if (typeof window === 'undefined') return null
      try {
        return unstored.get(key) ?? JSON.parse(storage().getItem(key) ?? 'null')
      } catch {
        return null
      }
    },

    /** Answers whether the value will survive a reload. */
    write(key: string, value: object): boolean {
      try {
        storage().setItem(key, JSON.stringify(value))
        unstored.delete(key)
        return true
      } catch {
        unstored.set(key, value)
        return false
      }
    },

    clear(key: string) {
      unstored.delete(key)
      try {
        storage().removeItem(key)
      } catch {
        // A storage that cannot be opened holds nothing.
      }
    },
  }
}
