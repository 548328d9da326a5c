import { CallFailure, createClient, type Client } from '../main-job/client'
import { waitFor } from './wait-for'

/** `fetch` throws a TypeError when the connection is cut. */
const isOutage = (error: unknown) =>
  error instanceof CallFailure ? error.status >= 500 : error instanceof TypeError

/** A client that, like a member at a browser, sends a call again until the site answers it. */
export function createPatientClient(url: string) {
  const client = createClient(url)
  const calls = { answered: 0, failed: [] as unknown[] }

  async function insist<Data>(path: string, call: () => Promise<Data>) {
    const attempt = () =>
      call().then(
        (data) => ({ data }),
        (error: unknown) => {
          if (!isOutage(error)) throw error
          calls.failed.push(error)
        },
      )
    const answer = await waitFor(
      `an answer from ${path}`,
      async () => (await attempt()) ?? undefined,
    ).finally(() => (calls.answered += 1))
    return answer.data
  }

  const site: Client = {
    url,
    get: (shape, path, token) => insist(path, () => client.get(shape, path, token)),
    post: (shape, path, body, token) => insist(path, () => client.post(shape, path, body, token)),
    delete: (path, token) => insist(path, () => client.delete(path, token)),
  }
  return { site, calls }
}

/** Gives nothing when the site refuses with one of these statuses. */
export const unlessRefused = <Data>(statuses: number[], call: Promise<Data>) =>
  call.catch((error: unknown) => {
    if (error instanceof CallFailure && statuses.includes(error.status)) return undefined
    throw error
  })
