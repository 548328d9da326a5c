import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND_MS } from '@/lib/calendar/durations'
import { listOperators } from '@/server/accounts'
import { notifyMember } from '@/server/notifications'
import { STORAGE_ALERT_EVERY_MS, takeStorageAlert } from '@/server/photos'
import { refusal } from '@/server/platform/http/refusal'
import { composeMail } from '@/server/platform/mail/compose-mail'
import type { MailContent } from '@/server/platform/mail/mail-content'
import type { Runtime } from '@/server/platform/runtime'
import type { StorageFault } from '@/server/platform/storage/fault'

const RETRY_MS = 10 * SECOND_MS

const REFUSALS = {
  full: () => refusal(507, 'Our storage is full, so that could not be saved. Try again later'),
  failing: () => refusal(503, 'Our storage is not working, so that could not be saved. Try again later'),
}

const WHAT_FOLLOWS =
  'Uploads work again as soon as that is mended, with no restart. While they fail, you are told once a day.'

const WARNINGS: Record<StorageFault, Pick<MailContent, 'subject' | 'paragraphs'>> = {
  full: {
    subject: 'The storage is full',
    paragraphs: [
      'Members cannot upload photos or certificates. Make room on the disk or in the bucket that holds the site’s files, and check the server’s temporary folder and the database’s disk. The log has the error.',
      WHAT_FOLLOWS,
    ],
  },
  failing: {
    subject: 'The storage is not working',
    paragraphs: [
      'A member’s upload could not be stored. The log has the error, and “kitaroo doctor” tries the storage.',
      WHAT_FOLLOWS,
    ],
  },
}

const queueWarning = (runtime: Runtime, fault: StorageFault) =>
  runtime.db.transaction(async (tx) => {
    if (!(await takeStorageAlert(tx, fault, runtime.clock.now()))) return
    for (const { id } of await listOperators(tx)) await notifyMember(runtime, tx, id, WARNINGS[fault])
  })

/** A database that shares the full disk can be read but can queue nothing, so this process keeps trying itself. */
async function sendWarningNow({ db, mailer, log }: Runtime, fault: StorageFault) {
  for (;;) {
    try {
      for (const { email } of await listOperators(db)) await mailer.send(composeMail(email, WARNINGS[fault]))
      return
    } catch (error) {
      log.warn({ err: error }, 'the operators could not be told of the storage')
      await sleep(RETRY_MS, undefined, { ref: false })
    }
  }
}

/** Logs the fault, tells the operators, and gives the answer for the member. */
export async function reportStorageFault(runtime: Runtime, fault: StorageFault, error: unknown) {
  runtime.log.error({ err: error }, `the storage is ${fault}`)
  await queueWarning(runtime, fault).catch(() => {
    // The memo runs it again when asked in the second half of this time.
    void runtime.memo(`storage-${fault}`, 2 * STORAGE_ALERT_EVERY_MS, () => sendWarningNow(runtime, fault))
  })
  return REFUSALS[fault]()
}
