import { once } from 'node:events'
import { chownSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { SMTPServer } from 'smtp-server'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { checkDatabase } from '@/server/command/doctor/check-database'
import { checkMail } from '@/server/command/doctor/check-services'
import { readConfig } from '@/server/platform/config/read-config'
import { openDatabase } from '@/server/platform/database/open-database'
import { postgresAddress } from '@/server/platform/database/postgres-address'
import { createLog } from '@/server/platform/log'
import { createSmtpMailer } from '@/server/platform/mail/smtp-mailer'
import { findProgram } from '../../../scripts/cluster/find-program'
import { findPostgres, startPostgres } from '../../../scripts/cluster/postgres'
import { makeCertificates } from '../../support/certificates'
import { openTestRuntime, packageRoot } from '../../support/test-database'

/** Loopback on Linux, and other machines to Kitaroo. The certificate names only the first. */
const [ELSEWHERE, IMPOSTOR] = ['127.0.0.2', '127.0.0.3']
const canRun = process.platform === 'linux' && findProgram('openssl') !== undefined
const log = createLog('silent')

let certificates, trusted, DATA_DIR
beforeAll(() => {
  if (!canRun) return
  certificates = makeCertificates(ELSEWHERE)
  trusted = `sslrootcert=${certificates.authorityFile}`
  DATA_DIR = mkdtempSync(join(tmpdir(), 'kitaroo-test-'))
  return () => (certificates.remove(), rmSync(DATA_DIR, { recursive: true }))
})
afterEach(() => void vi.unstubAllEnvs())

describe.runIf(canRun && findPostgres())('PostgreSQL on another machine', () => {
  let postgres
  const at = (host, query = '') => `${postgres.url.replace('127.0.0.1', host)}?${query}`
  const configFor = (DATABASE_URL) => readConfig({ DATABASE_URL, DATA_DIR })

  async function isEncrypted(url) {
    const { executeSql, close } = await openDatabase(configFor(url), log)
    const own = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()'
    return (await executeSql(own).finally(close)).rows[0].ssl
  }

  beforeAll(async () => void (postgres = await startPostgres(['-h', `127.0.0.1,${ELSEWHERE},${IMPOSTOR}`])))
  afterAll(() => postgres.remove())

  describe('that has no TLS', () => {
    it.each(['', 'sslmode=allow', 'ssl=0'])('is refused with "%s", and told how to opt out', (query) =>
      expect(isEncrypted(at(ELSEWHERE, query))).rejects.toThrow(
        /does not support SSL.*sslmode=disable to DATABASE_URL/,
      ),
    )

    it('is refused however the host is given, and whatever the environment says', async () => {
      await expect(isEncrypted(at('localhost', `host=${ELSEWHERE}`))).rejects.toThrow('does not support SSL')
      vi.stubEnv('PGHOST', ELSEWHERE).stubEnv('PGSSLMODE', 'disable')
      const hostless = `postgres:///postgres?user=postgres&port=${new URL(postgres.url).port}`
      await expect(isEncrypted(hostless)).rejects.toThrow('does not support SSL')
    })

    it('fails the doctor', () =>
      expect(checkDatabase({ config: configFor(at(ELSEWHERE)), packageRoot })).rejects.toThrow(
        'sslmode=disable',
      ))

    it('is used when the operator opts out, as compose.yaml does', async () => {
      const [, query] = /DATABASE_URL: .*@database\/kitaroo\?(.*)/.exec(readFileSync('compose.yaml', 'utf8'))
      expect(await isEncrypted(at(ELSEWHERE, query))).toBe(false)
    })

    it('needs no word on this machine', async () => {
      expect(await isEncrypted(at('127.0.0.1'))).toBe(false)
      for (const url of ['postgres://me@[::1]/site', 'postgres://me@/site?host=/run/postgresql'])
        expect(postgresAddress(url).ssl).toBeUndefined()
    })
  })

  describe('that has a certificate from a private authority', () => {
    beforeAll(async () => {
      const [{ data_directory: folder }] = await postgres.query('show data_directory')
      const { uid, gid } = statSync(folder)
      for (const [name, text] of [
        ['server.crt', certificates.cert],
        ['server.key', certificates.key],
      ]) {
        writeFileSync(join(folder, name), text, { mode: 0o600 })
        chownSync(join(folder, name), uid, gid)
      }
      await postgres.query('alter system set ssl = on')
      await postgres.stop().then(postgres.start)
    })

    it.each(['', 'sslmode=verify-full', 'uselibpqcompat=true&sslmode=require', 'ssl=no-verify'])(
      'is refused with "%s", and told how to trust it',
      (query) =>
        expect(isEncrypted(at(ELSEWHERE, query))).rejects.toThrow(
          /certificate\).*DATABASE_URL.*sslrootcert=/,
        ),
    )

    it('is refused under another name, unless the authority alone is to be checked', async () => {
      await expect(isEncrypted(at(IMPOSTOR, trusted))).rejects.toThrow(/altnames.*name the host/)
      expect(await isEncrypted(at(IMPOSTOR, `uselibpqcompat=true&sslmode=verify-ca&${trusted}`))).toBe(true)
    })

    it('names a missing certificate file', () =>
      expect(isEncrypted(at(ELSEWHERE, 'sslrootcert=/missing.pem'))).rejects.toThrow(
        /DATABASE_URL cannot be used.*missing\.pem/,
      ))

    it('is used unchecked when the operator says so', async () =>
      expect(await isEncrypted(at(ELSEWHERE, 'sslmode=no-verify'))).toBe(true))

    it('carries the pool, the job queue and the listener once it is trusted', async () => {
      const { close } = await openTestRuntime({ DATABASE_URL: at(ELSEWHERE, trusted), DATA_DIR })
      const connections = await postgres
        .query(
          `select ssl, query from pg_stat_ssl join pg_stat_activity using (pid)
          where backend_type = 'client backend' and pid <> pg_backend_pid()`,
        )
        .finally(close)
      expect(connections.some(({ query }) => query.startsWith('listen'))).toBe(true)
      expect(connections.length).toBeGreaterThan(1)
      expect(connections.filter(({ ssl }) => !ssl)).toEqual([])
    })
  })
})

describe.runIf(canRun)('a mail server on another machine', () => {
  const KINDS = { plain: { disabledCommands: ['STARTTLS'] }, STARTTLS: {}, TLS: { secure: true } }

  /** `logins` says of each password that arrived whether it was encrypted. */
  async function startMailServer(kind, host = ELSEWHERE) {
    const logins = []
    const server = new SMTPServer({
      ...{ cert: certificates.cert, key: certificates.key, ...KINDS[kind] },
      ...{ allowInsecureAuth: true, disableReverseLookup: true, closeTimeout: 1 },
      onAuth: (_, { secure }, done) => (logins.push(secure), done(null, { user: 'kitaroo' })),
      onData: (stream, _, done) => stream.on('end', done).resume(),
    }).on('error', () => {})
    await once(server.listen(0, host), 'listening')
    onTestFinished(() => server.close())

    const urlWith = (query = '') =>
      `${kind === 'TLS' ? 'smtps' : 'smtp'}://kitaroo:secret@${host}:${server.server.address().port}?${query}`
    const send = async (query) =>
      createSmtpMailer({ url: urlWith(query), from: 'hello@example.com' }, log).send({
        to: 'member@example.com',
        subject: 'Hello',
        text: 'Hello',
      })
    return { logins, send, urlWith }
  }

  it('gets no password without TLS, from the site or the doctor', async () => {
    const { logins, send, urlWith } = await startMailServer('plain')
    const advice = /STARTTLS.*ignoreTLS=true to SMTP_URL/
    await expect(send()).rejects.toThrow(advice)
    await expect(send('opportunisticTLS=true')).rejects.toThrow(advice)
    await expect(checkMail({ url: urlWith() })).rejects.toThrow(advice)
    expect(logins).toEqual([])
  })

  it.each([
    [ELSEWHERE, 'ignoreTLS=true'],
    [ELSEWHERE, 'requireTLS=false'],
    ['127.0.0.1', ''],
  ])('is used without TLS at %s with "%s"', async (host, query) => {
    const { logins, send } = await startMailServer('plain', host)
    await send(query)
    expect(logins).toEqual([false])
  })

  describe.each(['STARTTLS', 'TLS'])('with %s and a private authority', (kind) => {
    it('gets no password until the authority is trusted, or the check is turned off by name', async () => {
      const { logins, send, urlWith } = await startMailServer(kind)
      await expect(send()).rejects.toThrow(/certificate\).*SMTP_URL.*sslrootcert=/)
      expect(logins).toEqual([])

      await send(trusted)
      await checkMail({ url: urlWith(trusted) })
      await send('tls.rejectUnauthorized=false')
      expect(logins).toEqual([true, true, true])
    })

    it('gets none under another name', async () => {
      const { logins, send } = await startMailServer(kind, IMPOSTOR)
      await expect(send(trusted)).rejects.toThrow(/altnames.*name the host/)
      expect(logins).toEqual([])
    })
  })

  it('names a missing certificate file', async () => {
    const { send } = await startMailServer('TLS')
    await expect(send('sslrootcert=/missing.pem')).rejects.toThrow('sslrootcert names in SMTP_URL')
  })
})
