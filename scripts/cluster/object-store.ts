import { randomBytes } from 'node:crypto'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createBucket, type StoreAddress } from './create-bucket'
import { findProgram } from './find-program'
import { freePorts } from './free-port'
import { launch } from './processes'

const PORTS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`])

export const findObjectStore = () => findProgram('weed')

/** A throwaway S3-compatible store: SeaweedFS on loopback, with its telemetry off. */
export async function startObjectStore() {
  const weed = findObjectStore()
  if (!weed) {
    throw new Error(
      "SeaweedFS's weed is not on PATH. `micromamba create -p <folder> -c conda-forge seaweedfs` puts it in <folder>/bin.",
    )
  }
  const folder = await mkdtemp(join(tmpdir(), 'kitaroo-store-'))
  const ports = await freePorts(PORTS.length)
  const [accessKey, secretKey] = ['kitaroo', randomBytes(16).toString('hex')]
  const address: StoreAddress = `http://${accessKey}:${secretKey}@127.0.0.1:${ports[0]}`
  const identity = { name: 'kitaroo', credentials: [{ accessKey, secretKey }], actions: ['Admin'] }
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities: [identity] }))

  const args = [
    ...['server', `-dir=${folder}`, '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...['-s3', `-s3.config=${join(folder, 's3.json')}`, '-s3.port.iceberg=0', '-master.peers=none'],
    ...['-master.volumeSizeLimitMB=1024', '-volume.max=200', '-volume.preStopSeconds=0'],
    ...[`-filer.localSocket=${join(folder, 'filer')}`, `-s3.localSocket=${join(folder, 's3')}`],
    ...PORTS.map((name, index) => `-${name}=${ports[index]}`),
  ]
  async function run() {
    // An empty environment keeps the developer's own AWS keys away from it.
    const started = launch(weed ?? '', args, { cwd: folder, env: { HOME: folder, NODE_ENV: 'test' } })
    await started.until(() => createBucket(address, 'ready').then(() => true))
    return started
  }
  let server = await run()

  return {
    address,
    /** Stops answering without closing a connection, as a store behind a broken network does. */
    freeze: () => void server.child.kill('SIGSTOP'),
    thaw: () => void server.child.kill('SIGCONT'),
    stop: () => server.stop('SIGKILL'),
    start: async () => void (server = await run()),
    remove: () => server.stop('SIGKILL').then(() => rm(folder, { recursive: true })),
  }
}
