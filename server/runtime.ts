import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { identityRedacting, identityRedaction, resetLinkSending } from './accounts'
import { calendarRefresh, calendarRefreshing } from './calendar-sync'
import { paymentFollowing } from './checkout'
import {
  createInboxMailer,
  createInboxSmsSender,
  openDemoClock,
  createSandboxTransport,
  sandboxAuthorisationLapse,
  sandboxAutomaticPayout,
  sandboxDisputeLoss,
  sandboxInquiryClosing,
  sandboxRefundOutcome,
  sandboxSettlement,
  sandboxWebhookDelivery,
} from './demo'
import { uploadSweep } from './flows/sweep-uploads'
import { inventoryWriting } from './inventory'
import { assertCurrencyUnchanged, categoryReindexing, fillCategories, refreshSearchColumns } from './listings'
import { unreadReminder } from './messaging'
import { heldTextRelease } from './notifications'
import { orderDeadline, orderReminder, policySharingEnd, requestEnding } from './orders'
import {
  booksComparing,
  moneyMoving,
  moneyRetry,
  orderComparing,
  ownerRecheck,
  ownerRechecking,
  platformAccountChecking,
  platformAccountWatch,
} from './payments'
import { photoFileRemoval, unclaimedFileSweep } from './photos'
import { loadSuburbs } from './places'
import { systemClock, type Clock } from './platform/clock'
import type { Config } from './platform/config/read-config'
import type { Connection } from './platform/database/database'
import { openDatabase } from './platform/database/open-database'
import { createJobs } from './platform/jobs/create-jobs'
import type { Deadline, JobHandler } from './platform/jobs/job'
import { openQueue } from './platform/jobs/queue'
import { createLog, type Log } from './platform/log'
import { mailDelivery } from './platform/mail/queue-mail'
import { createSmtpMailer } from './platform/mail/smtp-mailer'
import { openMemo } from './platform/memo'
import { pusherSignalling } from './platform/realtime/pusher'
import { rateCounterSweep } from './platform/rate-limits'
import { createPublicFetch } from './platform/public-fetch/create-public-fetch'
import type { Runtime } from './platform/runtime'
import { smsDelivery } from './platform/sms/queue-sms'
import { createTwilioSender } from './platform/sms/twilio-sender'
import { openStorage } from './platform/storage/open-storage'
import { createStripeClient } from './platform/stripe-client'
import { ownerRecordKeeping, reviewDeadline } from './reviews'

const HANDLERS: JobHandler[] = [
  photoFileRemoval,
  mailDelivery,
  resetLinkSending,
  pusherSignalling,
  smsDelivery,
  calendarRefreshing,
  moneyMoving,
  platformAccountChecking,
  paymentFollowing,
  orderComparing,
  requestEnding,
  ownerRechecking,
  identityRedacting,
  ownerRecordKeeping,
  categoryReindexing,
  inventoryWriting,
  sandboxWebhookDelivery,
]

const DEADLINES: Deadline[] = [
  moneyRetry,
  booksComparing,
  platformAccountWatch,
  ownerRecheck,
  identityRedaction,
  orderDeadline,
  orderReminder,
  policySharingEnd,
  reviewDeadline,
  calendarRefresh,
  unreadReminder,
  heldTextRelease,
  sandboxAuthorisationLapse,
  sandboxSettlement,
  sandboxAutomaticPayout,
  sandboxRefundOutcome,
  sandboxDisputeLoss,
  sandboxInquiryClosing,
  uploadSweep,
  unclaimedFileSweep,
  rateCounterSweep,
]

interface Options {
  config: Config
  packageRoot: string
  worldClock?: Clock
  log?: Log
}

/** Each part is the real one when its setting is given, and otherwise the demo's. Live mode has every setting. */
async function assemble(connection: Connection, { config, packageRoot, worldClock, log }: Required<Options>) {
  const { db } = connection
  const clock = config.isDemo
    ? await openDemoClock(connection, worldClock, config.databaseUrl !== undefined)
    : worldClock
  const { jobs, ...worker } = createJobs({
    queue: await openQueue(connection, log),
    log,
    handlers: HANDLERS,
    deadlines: DEADLINES,
    runtime: () => runtime,
  })

  const demoSmsSender = config.isDemo ? createInboxSmsSender(db, clock) : null
  const runtime: Runtime = {
    config,
    packageRoot,
    db,
    listen: connection.listen,
    clock,
    jobs,
    log,
    mailer: config.smtp ? createSmtpMailer(config.smtp, log) : createInboxMailer(db, clock),
    smsSender: config.twilio ? createTwilioSender(config.twilio, log) : demoSmsSender,
    fetchPublic: createPublicFetch(),
    memo: await openMemo(connection, clock),
    storage: await openStorage(config),
    stripe: config.stripe
      ? createStripeClient(config.stripe.secretKey, config.stripe.apiUrl)
      : createStripeClient(
          'sk_test_sandbox',
          createSandboxTransport(() => runtime),
        ),
    // The sandbox signs and delivers within one process, so nobody else needs to know its secret.
    stripeWebhookSecret: config.stripe?.webhookSecret ?? `whsec_${randomUUID()}`,
  }
  return { runtime, ...worker }
}

/** Fills what an empty database lacks. Each step skips itself when it is already done. */
async function prepareData(runtime: Runtime) {
  await assertCurrencyUnchanged(runtime)
  await loadSuburbs(runtime)
  await fillCategories(runtime.db)
  await refreshSearchColumns(runtime.db)
}

/** Opens and migrates the database and wires every part to it. Jobs wait until `startWorking` or `jobs.drain`. */
export async function openRuntime(options: Options) {
  const { config, packageRoot, worldClock = systemClock, log = createLog(config.logLevel) } = options
  const connection = await openDatabase(config, log)

  try {
    const { runtime, startWorking, stopWorking } = await connection.exclusively(async () => {
      await connection.migrate(join(packageRoot, 'server/migrations'))
      const assembled = await assemble(connection, { config, packageRoot, worldClock, log })
      await prepareData(assembled.runtime)
      return assembled
    })
    return {
      runtime,
      startWorking,
      exclusively: connection.exclusively,
      close: () => stopWorking().finally(connection.close),
    }
  } catch (error) {
    await connection.close()
    throw error
  }
}
