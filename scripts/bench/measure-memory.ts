import { execFileSync } from 'node:child_process'
import { keepAsking, percentile, type Ask } from './load'

const SAMPLE_SECONDS = 10

const residentMegabytes = (pid: number) =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1000

/** Resident memory under full load: its peak, and its median over the soak's second and last quarters. */
export async function measureMemory(site: { url: string; pid: number }, next: () => Ask, minutes: number) {
  const samples = []
  while (samples.length * SAMPLE_SECONDS < minutes * 60) {
    await keepAsking(site.url, next, SAMPLE_SECONDS)
    samples.push(residentMegabytes(site.pid))
  }
  const quarter = Math.ceil(samples.length / 4)
  return {
    peak: Math.max(...samples),
    early: percentile(samples.slice(quarter, 2 * quarter), 0.5),
    late: percentile(samples.slice(-quarter), 0.5),
  }
}
