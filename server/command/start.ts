import { BRAND_NAME } from '@/lib/site/brand'
import { seedDemo } from '../demo'
import { requirePostgres, type Installation } from './installation'
import { openService } from './open-service'
import { printDemoLogins, printSeedProgress } from './print-demo'
import { stopOnSignals } from './stop-on-signals'
import { openWebServer } from './web-server'

interface Options {
  isDev: boolean
  runsJobs: boolean
}

export async function start(installation: Installation, { isDev, runsJobs }: Options) {
  const { config } = installation
  if (!runsJobs) requirePostgres(config, 'Leaving the jobs to a worker')
  const web = await openWebServer(config)
  const { runtime, startWorking, exclusively, close } = await openService(installation)

  async function seed() {
    if (config.seedsDemo) await exclusively(() => seedDemo(runtime, printSeedProgress))
  }

  // A visitor should never see half a marketplace, but a developer would rather not wait for it.
  if (!isDev) await seed()
  await web.serve(runtime, isDev)
  if (runsJobs) startWorking()
  stopOnSignals(runtime.log, async () => {
    await web.close()
    await close()
  })

  console.log(`\n${BRAND_NAME} is running at ${config.siteUrl}`)
  if (isDev) await seed()
  if (config.isDemo) await printDemoLogins(runtime)
}
