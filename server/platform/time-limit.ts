import { SECOND_MS } from '@/lib/calendar/durations'

/** Gives up waiting for the work, which is not itself stopped. */
export async function withinSeconds<Result>(seconds: number, work: PromiseLike<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No answer in ${seconds} seconds.`)), seconds * SECOND_MS)
  })
  return Promise.race([work, overdue]).finally(() => clearTimeout(timer))
}
