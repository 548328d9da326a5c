import { overbookedDays } from './checks/orders'
import { repeat } from './repeat'
import type { Scene } from './scene'

async function look(scene: Scene) {
  const { rig, interrupted, breaches } = scene
  // A live worker renews `started_on` with each heartbeat.
  const [seen] = await rig.query<{ silence: number | null; settled: string[] }>(
    `select (select extract(epoch from now() - min(started_on))::float8 from pgboss.job where state = 'active') as silence,
       array(select id::text from money_moves where id = any($1) and status = 'done') as settled`,
    [interrupted.map(({ moveId }) => moveId)],
  )
  scene.longestJobSilenceSeconds = Math.max(scene.longestJobSilenceSeconds, seen?.silence ?? 0)
  for (const move of interrupted) {
    if (seen?.settled.includes(move.moveId ?? '')) move.settledAfterMs ??= Date.now() - move.killedAt
  }
  // A cancellation would hide a double booking from the last check.
  for (const breach of await overbookedDays(scene)) breaches.add(breach)
}

/** Times recoveries and looks for overbooking twice a second, whenever the database is up. */
export const startWatching = (scene: Scene) =>
  repeat(scene, [{ pauseMs: 500, step: () => look(scene).catch(() => undefined) }])
