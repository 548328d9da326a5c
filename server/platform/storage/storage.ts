/** Files by key. A key is a relative path of letters, digits, `-`, `_` and a file extension. */
export interface Storage {
  put(key: string, bytes: Uint8Array): Promise<void>
  get(key: string): Promise<Uint8Array<ArrayBuffer> | null>
  /** Succeeds when there is no such file. */
  delete(key: string): Promise<void>
}
