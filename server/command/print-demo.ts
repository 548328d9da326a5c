import { DEMO_PASSWORD, listDemoMembers } from '../demo'
import type { Runtime } from '../platform/runtime'

/** Where a line cannot be rewritten, such as in a log file. */
const LISTINGS_PER_LINE = 20

export function printSeedProgress(done: number, total: number) {
  const progress = `Adding the demo listings… ${done} of ${total}`
  if (process.stdout.isTTY) process.stdout.write(`\r${progress}${done === total ? '\n' : ''}`)
  else if (done % LISTINGS_PER_LINE === 0 || done === total) console.log(progress)
}

/** The site is already serving, so a database that drops just now must not end it. */
export async function printDemoLogins(runtime: Runtime) {
  const members = await listDemoMembers(runtime).catch((error: unknown) => {
    runtime.log.warn({ err: error }, 'the demo logins could not be read')
    return []
  })
  if (members.length === 0) return

  const width = Math.max(...members.map(({ email }) => email.length))
  const lines = members.map(({ email, role }) => `  ${email.padEnd(width)}  ${role}`)
  console.log(
    `\nLog in as any of these fictional members, with the password ${DEMO_PASSWORD}\n${lines.join('\n')}`,
  )
}
