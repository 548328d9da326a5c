import { todayIn } from '@/lib/calendar/day'
import { HOUR_MS } from '@/lib/calendar/durations'
import { startCluster } from '../cluster/start-cluster'
import { startMailServer } from './mail-server'
import { createPatientClient } from './patient-client'
import { startProvider } from './provider'

/** Two instances of the built site, and everything that they depend on. */
export async function startRig() {
  let siteUrl = ''
  const [provider, mail] = await Promise.all([startProvider(() => siteUrl), startMailServer()])
  const cluster = await startCluster({
    settings: { SMTP_URL: mail.url, MAIL_FROM: 'drill@example.com', RATE_LIMITS: 'off' },
    settingsOf: provider.settingsOf,
  })
  siteUrl = cluster.url
  let offsetMs = 0

  return {
    provider,
    mail,
    cluster,
    ...createPatientClient(cluster.url),
    query: cluster.postgres.query,
    today: () => todayIn('Australia/Melbourne', new Date(Date.now() + offsetMs)),
    /** The site will not move its clock while it has Stripe keys, so this writes where the clock is kept. */
    async moveClock(hours: number) {
      const wanted = offsetMs + hours * HOUR_MS
      await cluster.postgres.query(
        'insert into demo_clock (offset_ms) values ($1) on conflict (id) do update set offset_ms = $1',
        [wanted],
      )
      offsetMs = wanted
    },
    async remove() {
      await cluster.remove()
      mail.close()
      await provider.remove()
    },
  }
}

export type Rig = Awaited<ReturnType<typeof startRig>>
