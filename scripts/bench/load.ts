import autocannon from 'autocannon'

const CONNECTIONS = 8
const TURNS = 10
const TURN_SECONDS = 5

export interface Ask {
  path: string
  body?: object
}

export function percentile(values: number[], share: number) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? NaN
}

const asRequest = ({ path, body }: Ask) => ({
  path,
  method: body ? ('POST' as const) : ('GET' as const),
  headers: { 'content-type': 'application/json', 'accept-encoding': 'gzip' },
  body: body && JSON.stringify(body),
})

/** Answers a second, from eight connections that each ask again at once. */
export async function keepAsking(url: string, next: () => Ask, seconds: number) {
  const requests = [{ setupRequest: (request: autocannon.Request) => ({ ...request, ...asRequest(next()) }) }]
  const result = await autocannon({ url, connections: CONNECTIONS, duration: seconds, requests })
  const failures = result.non2xx + result.errors
  if (failures > 0) throw new Error(`${failures} requests like ${next().path} failed.`)
  return result['2xx'] / result.duration
}

/** The mean answers a second for each kind of request. They take turns, so that a slow spell falls on both alike. */
export async function compareThroughput(url: string, baseline: () => Ask, subject: () => Ask) {
  for (const warmUp of [baseline, subject]) await keepAsking(url, warmUp, TURN_SECONDS)
  const mean = { baseline: 0, subject: 0 }
  for (let turn = 0; turn < TURNS; turn++) {
    mean.baseline += (await keepAsking(url, baseline, TURN_SECONDS)) / TURNS
    mean.subject += (await keepAsking(url, subject, TURN_SECONDS)) / TURNS
  }
  return mean
}

/** The milliseconds that each of so many requests took, one at a time. */
export async function timeEach(url: string, next: () => Ask, count: number) {
  const times = []
  while (times.length < count) {
    const { path, ...request } = asRequest(next())
    const started = performance.now()
    const response = await fetch(url + path, request)
    await response.arrayBuffer()
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`)
    times.push(performance.now() - started)
  }
  return times
}
