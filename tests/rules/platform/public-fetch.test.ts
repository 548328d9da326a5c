import { gzipSync } from 'node:zlib'
import { beforeEach, describe, expect, it } from 'vitest'
import { parseCalendarAddress } from '@/lib/calendar-sync/sync'
import { createPublicFetch } from '@/server/platform/public-fetch/create-public-fetch'
import { isPublicAddress } from '@/server/platform/public-fetch/is-public-address'
import { serveOnLoopback } from '../../support/calendars'

describe('a public address', () => {
  it.each([
    '0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 100.64.0.1 169.254.169.254 168.63.129.16 224.0.0.1 255.255.255.255',
    ':: ::1 fe80::1 fd00:ec2::254 fec0::1 ff02::1 2001:db8::1',
    '::ffff:127.0.0.1 ::ffff:a9fe:a9fe ::7f00:1 64:ff9b::a00:1 2002:7f00:1:: 2001::1 nonsense',
  ])('is none of %s', (addresses) => expect(addresses.split(' ').filter(isPublicAddress)).toEqual([]))

  it.each(['1.1.1.1', '::ffff:1.1.1.1', '2606:4700::1111'])('may be %s', (address) =>
    expect(isPublicAddress(address)).toBe(true),
  )
})

it('reads webcal as https, and no other scheme', () => {
  expect(parseCalendarAddress(' WEBCAL://example.com/a.ics ').href).toBe('https://example.com/a.ics')
  expect(['file:///a.ics', 'ftp://example.com/a', 'two words', ''].map(parseCalendarAddress)).toEqual([
    null,
    null,
    null,
    null,
  ])
})

describe('fetching an address that a member gave', () => {
  const server = serveOnLoopback()
  const at = (host, path = '/') => `http://${host}:${server.port}${path}`
  const get = (network, url, limits = {}) =>
    createPublicFetch(network)(new URL(url), { bytes: 1000, ms: 20_000, ...limits })
  const resolve = async () => ['127.0.0.1']
  /** Takes the test's own server for a public one. */
  const trusting = { resolve, isPublic: (address) => address === '127.0.0.1' }

  beforeEach(() => {
    server.requests = []
    server.answer = (response) => response.end('hello')
  })

  it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'calendar.test'])(
    'refuses loopback written as %s',
    async (host) => {
      expect(await get({ resolve, isPublic: isPublicAddress }, at(host))).toEqual({ failure: 'not-public' })
      expect(server.requests).toEqual([])
    },
  )

  it('connects to the address that it checked, without looking the name up again', async () => {
    const asked = []
    const network = { ...trusting, resolve: (name) => (asked.push(name), resolve()) }
    expect(await get(network, at('calendar.test', '/a?b'))).toEqual({ bytes: Buffer.from('hello') })
    expect(asked).toEqual(['calendar.test'])
    expect(server.requests).toEqual([`calendar.test:${server.port}/a?b`])
  })

  it('refuses a name with one address that is not public', async () => {
    const network = { ...trusting, resolve: async () => ['127.0.0.1', '::ffff:127.0.0.1'] }
    expect(await get(network, at('calendar.test'))).toEqual({ failure: 'not-public' })
  })

  it('checks each redirect afresh', async () => {
    const answers = [['127.0.0.1'], ['::ffff:127.0.0.1']]
    server.answer = (response) => response.writeHead(302, { location: '/inside' }).end()
    expect(await get({ ...trusting, resolve: async () => answers.shift() }, at('calendar.test'))).toEqual({
      failure: 'not-public',
    })
    expect(server.requests).toHaveLength(1)
    expect(await get(trusting, at('calendar.test'))).toEqual({ failure: 'too-many-redirects' })
  })

  it('stops at the size limit, packed or not', async () => {
    const packed = (size) => (response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('x'.repeat(size)))
    server.answer = packed(1000)
    expect((await get(trusting, at('calendar.test'))).bytes).toHaveLength(1000)
    for (const answer of [packed(1001), (response) => response.write('x'.repeat(1001))]) {
      server.answer = answer
      expect(await get(trusting, at('calendar.test'))).toEqual({ failure: 'too-large' })
    }
  })

  it('gives up on an answer or a look-up that never ends', async () => {
    server.answer = (response) => response.write('x')
    for (const network of [trusting, { ...trusting, resolve: () => new Promise(() => undefined) }]) {
      expect(await get(network, at('calendar.test'), { ms: 100 })).toEqual({ failure: 'too-slow' })
    }
  })
})
