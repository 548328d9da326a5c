import type { ChildProcess } from 'node:child_process'
import { readFileSync } from 'node:fs'

const LOOK_EVERY_MS = 10

/** Empty for a process that has just ended. */
function readProc(pid: number | string, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return ''
  }
}

const bytesOf = (pid: number | string, field: 'VmRSS' | 'VmHWM') =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readProc(pid, 'status'))?.[1] ?? 0) * 1024

/** The server's resident size, and the peak of each decoder that it is running. Shared pages count twice. */
function memoryOf(pid: number) {
  // Until a fork starts its program, it shows the server's pages as its own.
  const decoders = readProc(pid, `task/${pid}/children`)
    .split(' ')
    .filter((child) => child && readProc(child, 'cmdline').includes('decoder'))
  return decoders.reduce((sum, child) => sum + bytesOf(child, 'VmHWM'), bytesOf(pid, 'VmRSS'))
}

/** A watchdog for Linux, which kills the server when it passes the cap. */
export function capMemory(server: ChildProcess, capBytes: number) {
  let peak = 0
  setInterval(() => {
    peak = Math.max(peak, memoryOf(server.pid ?? NaN))
    if (peak > capBytes) server.kill('SIGKILL')
  }, LOOK_EVERY_MS).unref()

  /** Gives the peak, in bytes, while the work ran. */
  return async (work: () => Promise<unknown>) => {
    peak = 0
    await work()
    return peak
  }
}
