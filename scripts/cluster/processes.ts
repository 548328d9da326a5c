import { spawn, type ChildProcess, type SpawnOptionsWithoutStdio } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

const POLL_MS = 100
const PATIENCE_MS = 180_000

const children = new Set<ChildProcess>()

// However the script ends, short of being killed, it leaves nothing running. PostgreSQL takes SIGQUIT as "now".
process.once('exit', () => {
  for (const child of children) child.kill(child.spawnfile.endsWith('postgres') ? 'SIGQUIT' : 'SIGTERM')
})

/** Starts a program and keeps what it prints. */
export function launch(program: string, args: string[], options: SpawnOptionsWithoutStdio = {}) {
  const child = spawn(program, args, options)
  children.add(child)
  const printed = { stdout: '', stderr: '' }
  child.stdout.on('data', (chunk: Buffer) => (printed.stdout += chunk.toString()))
  child.stderr.on('data', (chunk: Buffer) => (printed.stderr += chunk.toString()))
  const ended = once(child, 'close').then(([status]) => {
    children.delete(child)
    return { status: status as number | null, ...printed }
  })

  return {
    child,
    printed,
    ended,
    stop: (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal)
      return ended
    },
    /** Asks until the answer is yes, and fails with the program's output if it ends or takes too long. */
    async until(isReady: () => boolean | Promise<boolean>) {
      const deadline = Date.now() + PATIENCE_MS
      while (!(await Promise.resolve(isReady()).catch(() => false))) {
        if (!children.has(child) || Date.now() > deadline) {
          child.kill()
          throw new Error(`${program} ${args.join(' ')} did not start:\n${printed.stdout}${printed.stderr}`)
        }
        await sleep(POLL_MS)
      }
    },
  }
}

/** Runs a program to its end in this terminal, and fails unless it succeeds. */
export async function runToEnd([program = '', ...args]: string[], options: SpawnOptionsWithoutStdio = {}) {
  const child = spawn(program, args, { ...options, stdio: 'inherit' })
  children.add(child)
  const [status] = (await once(child, 'close').finally(() => children.delete(child))) as [number | null]
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed.`)
}

/** For scripts: a signal would otherwise end Node without running its exit handlers. */
export function exitOnSignals() {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))
}
