import { readFileSync } from 'node:fs'
import { createTransport, type SendMailOptions } from 'nodemailer'
import { SECOND_MS } from '@/lib/calendar/durations'
import { errorCode } from '../error-code'
import { isThisMachine } from '../is-this-machine'
import { startupProblem } from '../startup-problem'

/** Nodemailer's own run to ten minutes, by which time the job would have expired and been sent again. */
const TIMEOUTS = {
  connectionTimeout: 15 * SECOND_MS,
  greetingTimeout: 15 * SECOND_MS,
  socketTimeout: 60 * SECOND_MS,
}

/** Left to itself, nodemailer sends the password in the clear to a server that does not offer STARTTLS. */
function needsTls({ hostname, searchParams: options }: URL) {
  if (options.get('ignoreTLS') === 'true') return false
  // Either option sends the connection somewhere other than the host.
  return !isThisMachine(hostname) || options.has('service') || options.has('proxy')
}

function privateAuthority({ searchParams: options }: URL) {
  const file = options.get('sslrootcert')
  try {
    return file ? readFileSync(file, 'utf8') : undefined
  } catch (error) {
    throw startupProblem(`The file that sslrootcert names in SMTP_URL cannot be read (${errorCode(error)}).`)
  }
}

function adviceOnTls({ message }: Error) {
  if (/certificate|altnames/i.test(message))
    return 'Its certificate must be current and name the host in SMTP_URL. To trust a private authority, add sslrootcert=/path/to/ca.pem.'
  if (message.includes('STARTTLS'))
    return 'Use a port that offers TLS, or add ignoreTLS=true to SMTP_URL if the network to it is private.'
  return undefined
}

function explainFailure(error: Error): never {
  const advice =
    errorCode(error) === 'ETLS' || errorCode(error) === 'ESOCKET' ? adviceOnTls(error) : undefined
  throw advice ? new Error(`The mail server cannot be used (${error.message}). ${advice}`) : error
}

/** The one way to the mail server. An option in the address's query wins over the same one here. */
export function createSmtpTransport(url: string) {
  const address = new URL(url)
  const transport = createTransport({
    url,
    ...TIMEOUTS,
    requireTLS: needsTls(address),
    tls: { ca: privateAuthority(address), rejectUnauthorized: true },
  })
  return {
    send: (mail: SendMailOptions) => transport.sendMail(mail).catch(explainFailure),
    /** Connects and logs in, and sends nothing. */
    verify: () =>
      transport
        .verify()
        .catch(explainFailure)
        .finally(() => transport.close()),
  }
}
