import { BRAND_NAME } from '@/lib/brand'
import { seedDemo } from '../demo'
import { assertCurrencySettles } from '../payments'
import type { Config } from '../platform/config/read-config'
import { installRuntime } from '../platform/runtime'
import { openRuntime } from '../runtime'
import { printDemoLogins, printSeedProgress } from './print-demo'
import { openWebServer } from './web-server'

interface Options {
  config: Config
  packageRoot: string
  isDev: boolean
}

function stopOnSignals(stop: () => Promise<void>) {
  let stopping: Promise<void> | undefined
  // A terminal's Ctrl-C reaches this process twice, once directly and once through npm.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => void (stopping ??= stop().finally(() => process.exit())))
  }
}

export async function start({ config, packageRoot, isDev }: Options) {
  const web = await openWebServer(config)

  console.log('Opening and migrating the database…')
  const { runtime, startWorking, exclusively, close } = await openRuntime({ config, packageRoot })
  if (!config.isDemo) await assertCurrencySettles(runtime)
  installRuntime(runtime)

  async function seed() {
    if (config.seedsDemo) await exclusively(() => seedDemo(runtime, printSeedProgress))
  }

  // A visitor should never see half a marketplace, but a developer would rather not wait for it.
  if (!isDev) await seed()
  await web.serve(runtime, isDev)
  startWorking()
  stopOnSignals(async () => {
    await web.close()
    await close()
  })

  console.log(`\n${BRAND_NAME} is running at ${config.siteUrl}`)
  if (isDev) await seed()
  if (config.isDemo) await printDemoLogins(runtime)
}
