import { parentPort, workerData } from 'node:worker_threads'
import { busyDays } from './busy-days.mjs'
import { Problem } from './problem.mjs'

try {
  parentPort?.postMessage({ days: busyDays(workerData) })
} catch (error) {
  // The library reports a malformed line or rule with plain errors of many kinds.
  const problem = error instanceof Problem ? error.message : 'The calendar is damaged, so we cannot read it'
  parentPort?.postMessage({ problem })
}
