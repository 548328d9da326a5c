/** Files by key. A key is a relative path of letters, digits, `-`, `_` and a file extension. */
export interface Storage {
  /** A key is written once. A member's file goes through `storeFiles`, which leaves nothing behind when it fails. */
  put(key: string, bytes: Uint8Array): Promise<void>
  get(key: string): Promise<Uint8Array<ArrayBuffer> | null>
  /** Succeeds when there is no such file. */
  delete(key: string): Promise<void>
  /** Every key, a few at a time. */
  keys(): AsyncIterable<string>
}

export const isStorageKey = (key: string) => /^[\w-]+(\/[\w-]+)*\.\w+$/.test(key)

export function checkedKey(key: string) {
  if (!isStorageKey(key)) throw new Error('A storage key must be a plain relative path.')
  return key
}
