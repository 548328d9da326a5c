import { expect, it } from 'vitest'
import { readJson } from '@/server/platform/http/read-body'

it('loses only the broken character of a body that is not quite UTF-8', async () => {
  const body = Buffer.concat([
    Buffer.from('{"name":"Zoë’s café '),
    Buffer.from('📷').subarray(0, 2),
    Buffer.from('"}'),
  ])
  expect(await readJson(new Request('http://localhost', { method: 'POST', body }))).toEqual({
    name: 'Zoë’s café \uFFFD',
  })
})
