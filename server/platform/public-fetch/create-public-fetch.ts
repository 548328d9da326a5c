import { lookup } from 'node:dns/promises'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { isIP, isIPv4 } from 'node:net'
import { urlToHttpOptions } from 'node:url'
import pTimeout from 'p-timeout'
import { BRAND_NAME } from '@/lib/site/brand'
import { isPublicAddress } from './is-public-address'
import { readAnswer } from './read-answer'

const MOST_REDIRECTS = 5
const REDIRECTS = [301, 302, 303, 307, 308]

export type FetchFailure = 'not-public' | 'unreachable' | 'too-slow' | 'too-large' | 'too-many-redirects'

type Fetched = { bytes: Buffer } | { status: number } | { failure: FetchFailure }

/** Gets an address that a member gave. It never throws, and never connects to an address that is not public. */
export type PublicFetch = (url: URL, limits: { bytes: number; ms: number }) => Promise<Fetched>

interface Network {
  resolve: (hostname: string) => Promise<string[]>
  isPublic: (address: string) => boolean
}

const INTERNET: Network = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
  isPublic: isPublicAddress,
}

const bareHostname = (url: URL) => url.hostname.replace(/^\[|\]$/g, '')

/** A name that does not exist gets the same answer as a private one, so that nobody can map our own network. */
async function publicAddressOf({ resolve, isPublic }: Network, url: URL, signal: AbortSignal) {
  if (!['http:', 'https:'].includes(url.protocol)) return undefined
  const hostname = bareHostname(url)
  const addresses = isIP(hostname)
    ? [hostname]
    : await pTimeout(
        resolve(hostname).catch((): string[] => []),
        { milliseconds: Infinity, signal },
      )
  return addresses.every(isPublic) ? (addresses.find(isIPv4) ?? addresses[0]) : undefined
}

/** It connects to the address that was checked. Looking the name up again would let its owner swap in another. */
const get = (url: URL, address: string, signal: AbortSignal) =>
  new Promise<IncomingMessage>((resolve, reject) => {
    const options = {
      ...urlToHttpOptions(url),
      hostname: address,
      // The certificate must still be the name's.
      servername: isIP(bareHostname(url)) ? undefined : url.hostname,
      headers: { host: url.host, 'user-agent': BRAND_NAME, 'accept-encoding': 'gzip' },
      agent: false,
      signal,
    }
    const client = url.protocol === 'https:' ? https : http
    client.get(options, resolve).on('error', reject)
  })

async function follow(
  network: Network,
  first: URL,
  mostBytes: number,
  signal: AbortSignal,
): Promise<Fetched> {
  let url = first
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects += 1) {
    const address = await publicAddressOf(network, url, signal)
    if (!address) return { failure: 'not-public' }

    const answer = await get(url, address, signal)
    const { statusCode: status = 0, headers } = answer
    if (status === 200) {
      const bytes = await readAnswer(answer, mostBytes)
      return bytes ? { bytes } : { failure: 'too-large' }
    }
    answer.destroy()
    if (!REDIRECTS.includes(status) || !headers.location) return { status }
    url = new URL(headers.location, url)
  }
  return { failure: 'too-many-redirects' }
}

export const createPublicFetch =
  (network = INTERNET): PublicFetch =>
  (url, { bytes, ms }) => {
    const signal = AbortSignal.timeout(ms)
    return follow(network, url, bytes, signal).catch(() => ({
      failure: signal.aborted ? 'too-slow' : 'unreachable',
    }))
  }
