import { errorCode } from '../../platform/error-code'
import { startupProblem } from '../../platform/startup-problem'
import { knownMigrations } from '../migrations'
import { readArchive } from './archive'
import { batchSchema, endSchema, jsonOf, LAYOUT, manifestSchema } from './layout'

async function readThrough(file: string) {
  let manifest: unknown, ending: unknown
  const found = { rows: 0, files: 0 }
  for await (const entry of readArchive(file)) {
    if (entry.path === LAYOUT.manifest) manifest = jsonOf(entry)
    else if (entry.path === LAYOUT.end) ending = jsonOf(entry)
    else if (entry.path.startsWith(LAYOUT.files)) found.files += 1
    else found.rows += batchSchema.parse(jsonOf(entry)).rows.length
  }
  const end = endSchema.parse(ending)
  if (found.rows !== end.rows || found.files !== end.files) throw new Error('Entries are missing.')
  return { ...manifestSchema.parse(manifest), ...end }
}

/** Reads the whole archive before anything is written, so that a damaged one changes nothing. */
export async function inspectBackup(file: string, packageRoot: string) {
  const backup = await readThrough(file).catch((error: unknown) => {
    const code = errorCode(error) ?? ''
    if (['ENOENT', 'EACCES', 'EISDIR'].includes(code))
      throw startupProblem(`${file} cannot be read (${code}).`)
    throw startupProblem(`${file} is not a whole Kitaroo backup: it is damaged, cut short or something else.`)
  })

  const known = knownMigrations(packageRoot)
  if (backup.migrations.some((time, index) => known[index]?.folderMillis !== time)) {
    throw startupProblem(`${file} was made by a newer Kitaroo; upgrade this one before restoring it.`)
  }
  return { ...backup, migrations: known.slice(0, backup.migrations.length) }
}
