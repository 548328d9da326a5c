import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startInstance } from '../../tests/support/instance'

const newFolder = () => mkdtemp(join(tmpdir(), 'kitaroo-e2e-'))

/** A data directory with the demo already in it. */
export async function seededDataDirectory() {
  const folder = await newFolder()
  await cp(process.env.SEEDED_TEMPLATE, folder, { recursive: true })
  return folder
}

/** Seeds the demo once, through the real command. Every instance that the tests start gets a copy. */
export default async function seedTemplate() {
  if (process.env.E2E_SITE_URL) return
  const folder = await newFolder()
  await (await startInstance({ DATA_DIR: folder })).stop()
  process.env.SEEDED_TEMPLATE = folder
  return () => rm(folder, { recursive: true })
}
