import { setTimeout as sleep } from 'node:timers/promises'
import { CallFailure } from '../main-job/client'
import type { MoveKind } from './provider'
import type { Scene } from './scene'
import { waitFor } from './wait-for'

async function kill({ rig }: Scene, instance: number) {
  const victim = rig.cluster.instances[instance]
  if (victim?.child.exitCode !== null)
    throw new Error(`An instance ended by itself:\n${victim?.printed.stderr}`)
  await victim.stop('SIGKILL')
}

/** The provider has moved the money and its answer is on the way, so the site has not written it down. */
export async function killBeforeCommit(scene: Scene, instance: number, kind: MoveKind) {
  const { provider, cluster, query } = scene.rig
  const { moveId } = await waitFor(`a ${kind} to interrupt`, provider.setTrap({ instance, kind, acts: true }))
  const [move] = await query<{ status: string }>('select status from money_moves where id = $1', [moveId])
  if (move?.status !== 'waiting') throw new Error(`The ${kind} was ${move?.status} before its answer came.`)
  await kill(scene, instance)
  scene.interrupted.push({ moveId, killedAt: Date.now() })
  await cluster.revive(instance)
}

export async function killAtRandom(scene: Scene, instance: number) {
  await sleep(scene.chance.between(500, 2000))
  await kill(scene, instance)
  await scene.rig.cluster.revive(instance)
}

export async function crashPostgres({ rig: { cluster } }: Scene) {
  async function allAnswer(status: number) {
    for (const instance of cluster.instances) {
      await instance.until(async () => (await fetch(`${instance.url}/api/health/ready`)).status === status)
    }
  }
  await cluster.postgres.stop()
  await allAnswer(503)
  await cluster.postgres.start()
  await allAnswer(200)
}

/** The provider says nothing until the site's own time limit ends the call. */
export async function timeOut({ rig }: Scene, instance: number, kind: MoveKind, acts: boolean) {
  const { hungUp } = await waitFor(`a ${kind} to hold`, rig.provider.setTrap({ instance, kind, acts }))
  let hasHungUp = false
  void hungUp.then(() => (hasHungUp = true))
  await waitFor(`the site to give up on a ${kind}`, () => hasHungUp)
}

export async function stopMail({ rig: { mail } }: Scene) {
  const enough = mail.state.turnedAway + 10
  mail.state.isDown = true
  await waitFor('mail to be turned away', () => mail.state.turnedAway >= enough)
  mail.state.isDown = false
}

/** Counts once jobs that were queued behind the stuck mail have moved money and swept the deadlines. */
export async function hangMail({ rig: { mail, query } }: Scene) {
  const hasOvertakenMail = async (kind: string) => {
    const done = await query(
      `select 1 from pgboss.job where data->>'name' = $1 and state = 'completed' and created_on >
         (select min(created_on) from pgboss.job where data->>'name' = 'send-mail' and state = 'created'
            and created_on < now() - interval '5 seconds')`,
      [kind],
      // Another fault may have the database down.
    ).catch(() => [])
    return done.length > 0
  }

  mail.hang()
  await waitFor('mail to hang', () => mail.callersKeptWaiting() > 0)
  await waitFor('money to move while mail hangs', () => hasOvertakenMail('money-is-due'))
  await waitFor('a sweep while mail hangs', () => hasOvertakenMail('sweep-deadlines'))
  mail.resume()
}

/** A 502 would be the proxy's, for a killed instance. */
const isFailedUpload = (error: unknown) =>
  error instanceof CallFailure && error.path.endsWith('/photos') && error.status !== 502

export async function stopStorage({ rig: { cluster, calls } }: Scene) {
  await cluster.store.stop()
  const before = calls.failed.length
  await waitFor('an upload to fail', () => calls.failed.slice(before).some(isFailedUpload))
  await cluster.store.start()
}
