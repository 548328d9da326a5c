import { listOperators } from '@/server/accounts'
import { notifyMember, type Notification } from '@/server/notifications'
import { storageFailed, type StorageFault } from '@/server/photos'
import { handleJob } from '@/server/platform/jobs/job'

const WHAT_FOLLOWS =
  'Uploads work again as soon as that is mended, with no restart. While they fail, you are told at most once a day.'

const WARNINGS: Record<StorageFault, Notification> = {
  full: {
    subject: 'The storage is full',
    paragraphs: [
      'Members cannot upload photos or certificates. Make room on the disk or in the bucket that holds the site’s files, and check the server’s temporary folder and the database’s disk. The log says which is full.',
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

export const storageWarning = handleJob(storageFailed, (runtime, { fault }) =>
  runtime.db.transaction(async (tx) => {
    for (const { id } of await listOperators(tx)) await notifyMember(runtime, tx, id, WARNINGS[fault])
  }),
)
