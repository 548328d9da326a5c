import { tabStorage } from './storage'

type Edits = Record<string, unknown>

const isEdits = (kept: unknown): kept is Edits => kept instanceof Object && !Array.isArray(kept)

export function readUnsent(key: string): unknown {
  const kept = tabStorage.read(key)
  return isEdits(kept) ? kept.value : undefined
}

/** An empty list or object leaves no entry. */
export function writeUnsent(key: string, value: object) {
  if (Object.keys(value).length > 0) tabStorage.write(key, { value })
  else tabStorage.clear(key)
}

/**
 * A form's edits are written as one object. A tab that was open through an upgrade may instead hold that object
 * under `draft`, the first field's value alone, or an entry for each field. Those entries are removed as they are read.
 */
export function takeEdits(key: string, fields: readonly string[]): Edits {
  const kept = readUnsent(key)
  if (isEdits(kept)) return isEdits(kept.draft) ? kept.draft : kept

  const edits: Edits = {}
  for (const field of fields) {
    edits[field] = readUnsent(`${key}:${field}`) ?? (field === fields[0] ? kept : undefined)
    tabStorage.clear(`${key}:${field}`)
  }
  return edits
}
