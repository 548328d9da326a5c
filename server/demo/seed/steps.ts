import type { Database } from '@/server/platform/database/database'
import type { DemoMember } from '../catalogue'
import { demoSeedSteps } from './tables'

export const STEPS = {
  member: ({ email }: DemoMember) => `member ${email}`,
  listing: (position: number) => `listing ${position}`,
  finished: 'finished',
}

export async function stepsDone(db: Database): Promise<Set<string>> {
  const rows = await db.select().from(demoSeedSteps)
  return new Set(rows.map(({ name }) => name))
}

export async function recordStep(db: Database, name: string) {
  await db.insert(demoSeedSteps).values({ name })
}
