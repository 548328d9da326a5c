export interface Clock {
  /** The marketplace's time: every deadline and "today". The demo can move it forward. */
  now(): Date
  /** The world's time, for logins, codes and signatures. Nothing moves it. */
  realNow(): Date
  /** Learns of a move that another instance made. Only a demo on a shared database has this. */
  refresh?: () => Promise<void>
}

export const systemClock: Clock = { now: () => new Date(), realNow: () => new Date() }
