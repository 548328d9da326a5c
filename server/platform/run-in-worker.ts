import pTimeout from 'p-timeout'
import { errorCode } from './error-code'

// Next's bundler rewrites an imported `Worker` to look for its script inside the bundle.
const threads = process.getBuiltinModule('node:worker_threads')

interface Limits {
  longestMs: number
  mostHeapMegabytes?: number
}

/** Runs a script in a thread of its own and gives the first message that it posts, or null if it passed a limit. */
export function runInWorker<Result>(
  script: string,
  workerData: unknown,
  { longestMs, mostHeapMegabytes }: Limits,
) {
  const worker = new threads.Worker(script, {
    workerData,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: mostHeapMegabytes },
    // A library's complaints about a damaged file would land among the structured logs.
    stdout: true,
  })
  worker.stdout.resume()

  const answer = new Promise<Result | null>((resolve, reject) => {
    worker.once('message', resolve)
    worker.once('error', (error: Error) =>
      errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? resolve(null) : reject(error),
    )
    worker.once('exit', () => resolve(null))
  })
  return pTimeout(answer, { milliseconds: longestMs, fallback: () => worker.terminate().then(() => null) })
}
