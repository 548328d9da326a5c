import { randomUUID } from 'node:crypto'
import type { Database } from '../database/database'
import { defineJob, handleJob } from '../jobs/job'
import type { Runtime } from '../runtime'
import { composeMail } from './compose-mail'
import type { MailContent } from './mail-content'
import { mailSchema } from './mailer'

const sendMail = defineJob('send-mail', mailSchema)

export const mailDelivery = handleJob(sendMail, ({ mailer }, mail) => mailer.send(mail))

/** The mail goes out only if `tx` commits, and is retried while the mail server is down. */
export const queueMail = ({ config, jobs }: Runtime, tx: Database, to: string, content: MailContent) =>
  jobs.enqueue(tx, sendMail, {
    ...composeMail(to, content),
    messageId: `<${randomUUID()}@${new URL(config.siteUrl).hostname}>`,
  })
