import { DrizzleQueryError } from 'drizzle-orm'
import { describe, expect, it } from 'vitest'

import { createLog, requestIds } from '@/server/platform/log'

function logged(fields) {
  let line
  createLog('info', { write: (written) => (line = written) }).error(fields, 'it failed')
  return line
}

describe('the log', () => {
  it.each([
    ['550 <zoë.private@example.com> is full', '550 <[e-mail]> is full'],
    ['+61412345678 is not a mobile', '[phone] is not a mobile'],
    ['Invalid API Key provided: sk_live_private', 'Invalid API Key provided: [secret]'],
    ['No such intent: pi_1_secret_private', 'No such intent: [secret]'],
    [
      'GET https://calendar.example.com/private.ics?token=private failed',
      'GET https://calendar.example.com failed',
    ],
    ['postgres://kitaroo:private@db:5432/kitaroo is down', 'postgres://db:5432 is down'],
    ['invalid input syntax for type uuid: "private"', 'invalid input syntax for type uuid: [hidden]'],
    ['Failed query: select $1\nparams: private,\nprivate', 'Failed query: select $1\nparams: [hidden]'],
  ])('writes %j as %j', (message, written) => {
    const line = logged({ err: new Error(message), text: message })
    expect(JSON.parse(line)).toMatchObject({ err: { message: written }, text: written })
    expect(line).not.toContain('private')
  })

  it("keeps a failed query's reason and drops its values", () => {
    const cause = Object.assign(new Error('duplicate key'), { code: '23505', detail: 'Key (name)=(private)' })
    const line = logged({ err: new DrizzleQueryError('insert into members values ($1)', ['private'], cause) })
    expect(JSON.parse(line).err).toMatchObject({ message: 'duplicate key', code: '23505' })
    expect(line).not.toContain('private')
  })

  it('names the request that a line belongs to', () => {
    expect(JSON.parse(requestIds.run('abc', () => logged({})))).toMatchObject({ requestId: 'abc' })
  })
})
