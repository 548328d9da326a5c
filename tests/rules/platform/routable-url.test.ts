import { expect, it } from 'vitest'
import { routableUrl } from '@/server/platform/http/routable-url'

it.each([
  ['/equipment/r%C3%B', '/404'],
  ['/equipment/100%?page=2', '/404'],
  ['/user/%FF', '/404'],
  ['/api/orders/%E0%A4%A/status', '/api/404'],
])('sends the broken address %s to %s', (url, routed) => expect(routableUrl(url)).toBe(routed))

it.each(['/', '/equipment/r%C3%B8de', '/search?name=100%'])('leaves %s as it is', (url) =>
  expect(routableUrl(url)).toBe(url),
)
