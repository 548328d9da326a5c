import { report } from '../bench/report'
import type { Scene } from './scene'

type Tally = { name: string; count: string }

const listed = (rows: Tally[]) => rows.map(({ name, count }) => `${count} ${name}`).join(', ')

export async function printFigures({ rig, acknowledged, fired, interrupted, ...scene }: Scene) {
  const { calls, mail, query } = rig
  const endings = await query<Tally>('select status as name, count(*) from orders group by 1 order by 1')
  const moves = await query<Tally>('select kind as name, count(*) from money_moves group by 1 order by 1')
  const mails = new Set(mail.received.map(({ messageId }) => messageId)).size
  const recoveries = interrupted.map(({ settledAfterMs = NaN }) => (settledAfterMs / 1000).toFixed(0))

  report('Faults fired', `${fired.length}`)
  report('Calls', `${calls.answered} answered, after ${calls.failed.length} failed tries`)
  report('Bookings', `${acknowledged.rentals.length} acknowledged, ${acknowledged.refusedBookings} refused`)
  report('Orders', listed(endings))
  report('Money moves', listed(moves))
  report('Messages', `${acknowledged.messages.length}, ${acknowledged.photos.length} with a photo`)
  report('Mail', `${mails} arrived, ${mail.received.length - mails} of them twice`)
  report("Longest wait of a dead worker's job", `${scene.longestJobSilenceSeconds.toFixed(0)} s`)
  report('From each kill until its move settled', `${recoveries.join(', ')} s`)
}
