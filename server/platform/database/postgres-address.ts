import type { ClientConfig } from 'pg'
import { parse, toClientConfig } from 'pg-connection-string'
import { isThisMachine } from '../is-this-machine'

/** The two values of `sslmode` that say in so many words what is given up. */
const OPT_OUTS: unknown[] = ['disable', 'no-verify']

/**
 * Reads DATABASE_URL as `pg` would, except that a server on another machine must prove who it is. Left to itself,
 * `pg` speaks in the clear, and checks no certificate for `uselibpqcompat=true&sslmode=require`.
 */
export function postgresAddress(url: string): ClientConfig {
  const options = parse(url)
  const address = toClientConfig(options)
  const host = address.host || process.env.PGHOST || 'localhost'
  const isSocket = host.startsWith('/')
  if (isSocket || isThisMachine(host) || OPT_OUTS.includes(options.sslmode)) return address

  const certificates = typeof address.ssl === 'object' ? address.ssl : {}
  return { ...address, ssl: { ...certificates, rejectUnauthorized: true } }
}

/** What to do about a failure to connect, if TLS was the cause. */
export function adviceOnTls(reason: string) {
  if (reason.includes('does not support SSL'))
    return 'Turn on TLS at the server, or add sslmode=disable to DATABASE_URL if the network between them is private.'
  if (/certificate|altnames/i.test(reason))
    return 'Its certificate must be current and name the host in DATABASE_URL. To trust a private authority, add sslrootcert=/path/to/ca.pem.'
  return undefined
}
