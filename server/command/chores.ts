import { readFile } from 'node:fs/promises'
import { setOperator } from '../accounts'
import { readSuburbSheet, replaceSuburbs } from '../places'
import { decodeText } from '../platform/decode-text'
import { errorCode } from '../platform/error-code'
import type { Runtime } from '../platform/runtime'
import { startupProblem } from '../platform/startup-problem'
import { openRuntime } from '../runtime'
import { requireDatabase, type Installation } from './installation'

async function withRuntime<Result>(installation: Installation, work: (runtime: Runtime) => Promise<Result>) {
  const { runtime, close } = await openRuntime(installation)
  return work(runtime).finally(close)
}

export async function migrate(installation: Installation) {
  await (await openRuntime(installation)).close()
  return 'The database is up to date.'
}

export async function grantOperator(installation: Installation, email: string, isOperator: boolean) {
  requireDatabase(installation.config)
  const member = await withRuntime(installation, ({ db }) => setOperator(db, email, isOperator))
  if (!member && !isOperator) throw startupProblem(`No member has the address ${email}.`)
  if (!member) {
    throw startupProblem(
      `No member has confirmed the address ${email}; sign up on the site and enter the e-mailed code first.`,
    )
  }
  return isOperator
    ? `${member.email} is now an operator, and can open ${installation.config.siteUrl}/admin`
    : `${member.email} is no longer an operator.`
}

export async function retryJobs(installation: Installation) {
  requireDatabase(installation.config)
  const total = await withRuntime(installation, ({ jobs }) => jobs.retryFailed())
  return total === 0 ? 'No job has failed.' : `Queued ${total} failed ${total === 1 ? 'job' : 'jobs'} again.`
}

export async function loadSuburbs(installation: Installation, file?: string) {
  requireDatabase(installation.config)
  const read = (path: string) =>
    readFile(path).then(decodeText, (error: unknown) => {
      throw startupProblem(`${path} cannot be read (${errorCode(error)}).`)
    })
  const records = file === undefined ? undefined : readSuburbSheet(await read(file))
  const total = await withRuntime(installation, (runtime) => replaceSuburbs(runtime, records))
  return `Loaded ${total} suburbs.`
}
