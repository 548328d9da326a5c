import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Looks on PATH, then in the other folders. */
export function findProgram(name: string, otherFolders: string[] = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders]
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path))
}
