import type { Party } from '@/lib/orders/lifecycle'
import type { Member } from '@/server/accounts'
import type { Runtime } from '@/server/platform/runtime'
import type { Picture } from '../pictures'
import type { When } from './when'

export interface Item {
  id: number
  name: string
  kit: { name: string }[]
  pictures: Picture[]
}

/** What a story's steps share while it is played. */
export interface Scene extends Record<Party, Member> {
  runtime: Runtime
  present: Date
  operator: Member
  items: Item[]
  /** Empty until the request is made. */
  orderId: string
}

export type Act = (scene: Scene) => Promise<unknown>

type Step = [When, Act]

/** What passes between two members, by the catalogue's keys, about some of the owner's listings, by name. */
export interface Story extends Record<Party, string> {
  items: string[]
  steps: Step[]
}
