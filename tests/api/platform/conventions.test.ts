import { describe, expect, it } from 'vitest'
import { contracts } from '@/lib/api/contracts'
import { installRuntime } from '@/server/platform/runtime'
import { call } from '../../support/call-api'
import { expectConsoleError } from '../../support/fail-on-console-error'
import { newMember, startSite } from '../../support/site'

const site = startSite()

const calls = Object.entries(contracts).map(([name, contract]) => {
  const [method, template] = name.split(' ')
  return { name, method, template, path: template.replace(/\{\w+\}/g, '1'), ...contract }
})

async function withRuntime(changes, work) {
  installRuntime({ ...site.runtime, ...changes })
  return work().finally(() => installRuntime(site.runtime))
}

describe('every call', () => {
  it.each(calls.filter(({ access }) => access === 'member'))(
    '$name needs a living login',
    async ({ method, path }) => {
      expect(await call(method, path)).toEqual({ success: false, status: 401, message: 'Log in to continue' })
      expect((await call(method, path, { token: 'made-up' })).status).toBe(401)
    },
  )

  it.each(calls.filter(({ path }) => path.startsWith('/api/demo/')))(
    '$name is a 404 in live mode',
    async ({ method, path }) => {
      const config = { ...site.runtime.config, isDemo: false }
      expect((await withRuntime({ config }, () => call(method, path))).status).toBe(404)
    },
  )

  it('has a route file at its own path, and each route file has a contract', () => {
    const sources = import.meta.glob('../../../app/api/**/route.ts', {
      query: '?raw',
      import: 'default',
      eager: true,
    })
    const routed = Object.entries(sources).flatMap(([file, source]) => {
      const path = file.slice('../../../app'.length, -'/route.ts'.length).replace(/\[(\w+)\]/g, '{$1}')
      return [...source.matchAll(/const (\w+) = apiRoute\(\s*'([^']+)'/g)].map(([, method, named]) => {
        expect(named).toBe(`${method} ${path}`)
        return named
      })
    })
    expect(routed.toSorted()).toEqual(Object.keys(contracts).toSorted())
  })

  it('is described by the OpenAPI document', async () => {
    const { openapi, paths } = await call('GET', '/api/openapi.json')
    expect(openapi).toBe('3.1.0')
    for (const { method, template, summary } of calls)
      expect(paths[template][method.toLowerCase()].summary).toBe(summary)

    const { schema } = paths['/api/cart'].post.requestBody.content['application/json']
    expect(schema.required).toEqual(['listing_id', 'start_date', 'end_date'])
  })
})

describe('bad input', () => {
  it.each([
    ['broken JSON', '{"email":'],
    ['a list for an object', '[]'],
    ['null', 'null'],
    ['wrong types', '{"email":7,"password":{}}'],
    ['deep nesting', '['.repeat(200_000) + ']'.repeat(200_000)],
  ])('is a 422 for %s', async (_, body) => {
    expect(await call('POST', '/api/login', { body })).toMatchObject({ status: 422, success: false })
  })

  it('is a 413 that names the limit for a body over 1 MB', async () => {
    const answer = await call('POST', '/api/login', { body: { email: 'x'.repeat(2 ** 20) } })
    expect(answer).toMatchObject({ status: 413, message: 'The request body must be no more than 1 MB' })
  })

  it('drops what the database could not store', async () => {
    const { data } = await call('POST', '/api/search-pcode', { body: { q: 'Fitz\0roy\ud800' } })
    expect(data.data[0].suburb).toBe('Fitzroy')
  })

  it('is a 404 for an unknown call or an impossible id', async () => {
    expect(await call('GET', '/api/no-such-call')).toMatchObject({ status: 404, success: false })
    expect((await call('GET', '/api/orders/7', await newMember())).status).toBe(404)
    expect((await call('GET', '/api/chats/99999999999999/messages', await newMember())).status).toBe(404)
  })
})

describe('a fault on the server', () => {
  const failing = () => {
    throw new Error('connection lost')
  }

  it('is logged, and answered without detail', async () => {
    expectConsoleError(/connection lost/)
    const answer = await withRuntime({ db: { select: failing } }, () =>
      call('GET', '/api/settings/profile', { token: 'any' }),
    )
    expect(answer).toEqual({ status: 500, success: false, message: 'Server error. Oops... 👉👈' })
  })

  it('fails the readiness check but not the health check', async () => {
    expectConsoleError(/connection lost/)
    const statuses = async () => [
      (await call('GET', '/api/health')).status,
      (await call('GET', '/api/health/ready')).status,
    ]
    expect(await statuses()).toEqual([200, 200])
    expect(await withRuntime({ db: { execute: failing } }, statuses)).toEqual([200, 503])
  })
})
