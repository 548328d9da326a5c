import { inArray } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { markChatRead } from '@/server/messaging'
import { chatMembers } from '@/server/messaging/tables'
import type { Runtime } from '@/server/platform/runtime'
import { openPast } from './open-past'
import { setScene } from './set-scene'
import { ASIDES } from './stories/asides'
import { CURRENT_RENTALS } from './stories/current-rentals'
import { DISPUTES } from './stories/disputes'
import { FELL_THROUGH } from './stories/fell-through'
import { MELBOURNE_RENTALS } from './stories/melbourne-rentals'
import { MODERATION } from './stories/moderation'
import { TRAVELLERS_RENTALS } from './stories/travellers-rentals'
import { HISTORY_DAYS, hoursAgo, onDay } from './when'

const STORIES = [
  MELBOURNE_RENTALS,
  TRAVELLERS_RENTALS,
  FELL_THROUGH,
  DISPUTES,
  CURRENT_RENTALS,
  ASIDES,
  MODERATION,
].flat()

/** Whatever is said after this is unread at the first login. */
const ALL_READ = hoursAgo(6)

async function readEveryChat(runtime: Runtime, members: Member[]) {
  const ids = members.map(({ id }) => id)
  const sides = await runtime.db.select().from(chatMembers).where(inArray(chatMembers.memberId, ids))
  for (const member of members) {
    const own = sides.filter(({ memberId }) => memberId === member.id)
    for (const { chatId } of own) await markChatRead(runtime, member, chatId)
  }
}

/** Plays every story through the marketplace's own operations, all on one timeline, up to the present. */
export async function playHistory(runtime: Runtime, members: Map<string, Member>) {
  const present = runtime.clock.now()
  const past = openPast(runtime, onDay(-HISTORY_DAYS, 0)(present))

  const timeline: { at: Date; play: () => Promise<unknown> }[] = [
    { at: ALL_READ(present), play: () => readEveryChat(past.runtime, [...members.values()]) },
  ]
  for (const story of STORIES) {
    const scene = await setScene(past.runtime, members, story, present)
    timeline.push(...story.steps.map(([when, act]) => ({ at: when(present), play: () => act(scene) })))
  }

  for (const { at, play } of timeline.toSorted((a, b) => a.at.getTime() - b.at.getTime())) {
    await past.moveTo(at)
    await play()
  }
  await past.returnTo(present)
}
