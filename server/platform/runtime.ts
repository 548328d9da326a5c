import type Stripe from 'stripe'
import type { Clock } from './clock'
import type { Config } from './config/read-config'
import type { Connection, Database } from './database/database'
import type { Jobs } from './jobs/jobs'
import type { Log } from './log'
import type { Mailer } from './mail/mailer'
import type { Memo } from './memo'
import type { PublicFetch } from './public-fetch/create-public-fetch'
import type { SmsSender } from './sms/sms-sender'
import type { Storage } from './storage/storage'

/** All that an operation may touch outside its arguments. `server/runtime.ts` builds it. */
export interface Runtime {
  config: Config
  /** The folder that holds package.json; migrations and derived data are found from it. */
  packageRoot: string
  db: Database
  listen: Connection['listen']
  clock: Clock
  jobs: Jobs
  log: Log
  mailer: Mailer
  /** Null in live mode without Twilio. */
  smsSender: SmsSender | null
  /** The only way to get an address that a member gave. */
  fetchPublic: PublicFetch
  memo: Memo
  storage: Storage
  /** The official SDK, routed to Stripe or to the sandbox. Never call it inside a transaction. */
  stripe: Stripe
  stripeWebhookSecret: string
}

// Next loads its own copy of this module, so the one runtime lives on the global object.
const RUNTIME = Symbol.for('kitaroo.runtime')
const shared = globalThis as { [RUNTIME]?: Runtime }

export function installRuntime(runtime: Runtime) {
  shared[RUNTIME] = runtime
}

export function currentRuntime(): Runtime {
  const runtime = shared[RUNTIME]
  if (!runtime)
    throw new Error('No runtime is installed: start the site with `kitaroo start`, not `next start`.')
  return runtime
}
