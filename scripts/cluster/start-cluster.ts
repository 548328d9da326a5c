import { createBucket } from './create-bucket'
import { freePorts } from './free-port'
import { startInstance, type Settings } from './instance'
import { startObjectStore } from './object-store'
import { startPostgres } from './postgres'
import { startProxy } from './proxy'

interface Options {
  size?: number
  /** Added to each instance's settings. */
  settings?: Settings
  /** Added to one instance's settings. */
  settingsOf?: (index: number) => Settings
  /** Passed to each `kitaroo start`. */
  flags?: string[]
}

/** Demo-mode instances of the built site, on one PostgreSQL and one S3 store, behind a round-robin proxy. */
export async function startCluster({ size = 2, settings: given = {}, settingsOf, flags = [] }: Options = {}) {
  const [postgres, store] = await Promise.all([startPostgres(), startObjectStore()])
  const ports = await freePorts(size)
  const proxy = await startProxy(ports)
  const settings: Settings = {
    DATABASE_URL: postgres.url,
    ...(await createBucket(store.address)),
    SITE_URL: proxy.url,
    TRUSTED_PROXIES: '127.0.0.1',
    DEMO_SEED: 'off',
    ...given,
  }

  const outputs: { stdout: string; stderr: string }[] = []
  async function start(index: number) {
    const own = { ...settingsOf?.(index), PORT: String(ports[index]) }
    const instance = await startInstance({ ...settings, ...own }, flags)
    outputs.push(instance.printed)
    return instance
  }
  // Starting together, they race to migrate.
  const instances = await Promise.all(ports.map((_, index) => start(index)))

  return {
    url: proxy.url,
    settings,
    postgres,
    store,
    instances,
    /** What every instance has printed, including those that were stopped. */
    logs: () => outputs.map(({ stdout, stderr }) => stdout + stderr).join('\n'),
    /** Starts a stopped instance again on its port. */
    revive: async (index: number) => void (instances[index] = await start(index)),
    async remove() {
      proxy.close()
      await Promise.all(instances.map(({ stop }) => stop('SIGKILL')))
      await Promise.all([postgres.remove(), store.remove()])
    },
  }
}
