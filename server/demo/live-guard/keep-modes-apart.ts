import type { Runtime } from '@/server/platform/runtime'
import { startupProblem } from '@/server/platform/startup-problem'
import { assertKeysFit, assertProviderFits } from './assert-provider-fits'
import { holdsDemoData } from './holds-demo-data'
import { liveUse } from './tables'

/** A forgotten APP_MODE would otherwise seed a real marketplace and let any visitor become its operator. */
export async function assertModeFits({ config, db }: Pick<Runtime, 'config' | 'db'>) {
  if (config.isDemo) {
    if ((await db.$count(liveUse)) === 0) return assertProviderFits({ config, db })
    throw startupProblem(
      'The database belongs to a live site, which a demo would open to anyone; set APP_MODE=live, or give the demo another database.',
    )
  }
  if (await holdsDemoData(db)) {
    throw startupProblem(
      'The database has been used by a demo, whose logins are public and whose payments are not real; give live mode a new one in DATABASE_URL.',
    )
  }
  await assertKeysFit({ config, db })
}

export async function keepModesApart(runtime: Runtime) {
  const { config, db, clock } = runtime
  await assertModeFits(runtime)
  if (config.isDemo) return
  const isRehearsal = !config.stripe?.isLive
  await db
    .insert(liveUse)
    .values({ since: clock.realNow(), isRehearsal })
    .onConflictDoUpdate({ target: liveUse.id, set: { isRehearsal } })
}
