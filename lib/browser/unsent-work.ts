import { tabStorage } from './storage'

type Edits = Record<string, unknown>

const isEdits = (kept: unknown): kept is Edits => kept instanceof Object && !Array.isArray(kept)

const valueIn = (entry: unknown) => (isEdits(entry) ? entry.value : undefined)

function take(key: string) {
  const entry = tabStorage.read(key)
  tabStorage.clear(key)
  return entry ?? undefined
}

export const readUnsent = (key: string) => valueIn(tabStorage.read(key))

/** An empty list or object leaves no entry. */
export function writeUnsent(key: string, value: object) {
  if (Object.keys(value).length > 0) tabStorage.write(key, { value })
  else tabStorage.clear(key)
}

/**
 * A form's edits are written as one object. A tab that was open through an upgrade may instead hold that object under
 * `draft` or under a chat's own key, the first field's value alone, or an entry for each field. Entries under other
 * keys are removed as they are read.
 */
export function takeEdits(key: string, fields: readonly string[]): Edits {
  const kept = readUnsent(key) ?? take(key.replace(/^unsent:(\d+):chat:/, 'unsentMessage:$1:'))
  if (isEdits(kept)) return isEdits(kept.draft) ? kept.draft : kept

  const alone = (field: string) => (field === fields[0] ? kept : undefined)
  return Object.fromEntries(fields.map((field) => [field, valueIn(take(`${key}:${field}`)) ?? alone(field)]))
}
