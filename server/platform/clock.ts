export interface Clock {
  /** The marketplace's time: every deadline and "today". The demo can move it forward. */
  now(): Date
  /** The world's time, for logins, codes and signatures. Nothing moves it. */
  realNow(): Date
}

export const systemClock: Clock = { now: () => new Date(), realNow: () => new Date() }
