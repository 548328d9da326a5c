import {
  crashPostgres,
  hangMail,
  killAtRandom,
  killBeforeCommit,
  stopMail,
  stopStorage,
  timeOut,
} from './faults'
import type { MoveKind } from './provider'
import type { Scene } from './scene'

interface Fault {
  name: string
  /** Resolves once the fault has been seen to take effect, and is healed. */
  strike(scene: Scene): Promise<void>
}

/** Its lanes run side by side, and the faults in a lane one after another. */
export type Round = Fault[][]

/** The moves that the provider times out on: before it has made them, or after. */
type Silences = Record<'before' | 'after', MoveKind[]>

/** One instance is killed and the other waits on the provider, since a killed one would never time out. */
function round(victim: number, silences: Silences): Round {
  const waiter = 1 - victim
  const killDuring = (kind: MoveKind): Fault => ({
    name: `kill -9 between a ${kind} and its commit`,
    strike: (scene) => killBeforeCommit(scene, victim, kind),
  })
  const timeOuts = (when: keyof Silences) =>
    silences[when].map((kind): Fault => ({
      name: `the provider times out ${when} a ${kind}`,
      strike: (scene) => timeOut(scene, waiter, kind, when === 'after'),
    }))

  return [
    [
      killDuring('capture'),
      killDuring('refund'),
      killDuring('transfer'),
      { name: 'kill -9 at random', strike: (scene) => killAtRandom(scene, victim) },
      { name: 'PostgreSQL crashes and restarts', strike: crashPostgres },
    ],
    timeOuts('before'),
    timeOuts('after'),
    [
      { name: 'mail stops', strike: stopMail },
      { name: 'mail hangs', strike: hangMail },
    ],
    [{ name: 'storage stops', strike: stopStorage }],
  ]
}

export const SHORT_PLAN = [round(0, { before: ['capture'], after: ['refund'] })]

export const FULL_PLAN = [
  ...SHORT_PLAN,
  round(1, { before: ['refund', 'transfer'], after: ['capture', 'transfer'] }),
]
