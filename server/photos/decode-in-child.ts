import { once } from 'node:events'
import { join } from 'node:path'
import { MINUTE_MS } from '@/lib/calendar/durations'
import type { makeRenditions } from './decoder/make-renditions.mjs'

// Next's bundler rewrites an imported `fork` to look for its script inside the bundle.
const processes = process.getBuiltinModule('node:child_process')

const LONGEST_DECODE_MS = 3 * MINUTE_MS

type Answer = Awaited<ReturnType<typeof makeRenditions>> | { damage: unknown }

/**
 * The allocator keeps much of what a decoder frees, hundreds of megabytes after a few large photos. A process that
 * ends gives it all back. Null means that the process was killed, for its time or by the system.
 */
export async function decodeInChild(packageRoot: string, bytes: Buffer, compression = '') {
  const script = join(packageRoot, 'server/photos/decoder/main.mjs')
  const child = processes.fork(script, [String(bytes.length), compression], {
    execArgv: [],
    serialization: 'advanced',
    // A library's complaints about a damaged file would land among the structured logs.
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    timeout: LONGEST_DECODE_MS,
    killSignal: 'SIGKILL',
  })
  const answers: Answer[] = []
  child.on('message', (answer: Answer) => answers.push(answer))
  // A process that ends early is reported below.
  child.stdin?.on('error', () => undefined).end(bytes)

  const [status] = (await once(child, 'close')) as [number | null]
  if (status) throw new Error(`${script} ended with status ${status}.`)
  return answers[0] ?? null
}
