import type { Chance } from '../bench/chance'
import type { Acknowledged } from './acknowledged'
import type { Members } from './members'
import type { Rig } from './rig'

/** What every part of a drill shares. */
export interface Scene {
  rig: Rig
  members: Members
  chance: Chance
  acknowledged: Acknowledged
  /** The faults that have been seen to take effect. */
  fired: string[]
  /** Each move whose instance was killed, and how long it then took to settle. */
  interrupted: { moveId: string | null; killedAt: number; settledAfterMs?: number }[]
  longestJobSilenceSeconds: number
  /** Breaches that were seen on the way. */
  breaches: Set<string>
}
