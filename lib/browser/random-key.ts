/** `randomUUID` is missing on plain HTTP, as when a phone opens a demo over the local network. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-')
