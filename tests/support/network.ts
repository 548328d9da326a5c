import { setupServer } from 'msw/node'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'

/** The mocked network. A test adds its handlers with `network.use(...)`. */
export const network = setupServer()

/** Fails any test whose request is neither handled nor allowed, even if the code swallows the error. */
export function guardNetwork(isAllowed = (url) => url.protocol === 'data:') {
  let refused = []
  beforeAll(() =>
    network.listen({
      onUnhandledRequest(request) {
        if (isAllowed(new URL(request.url))) return
        refused.push(`${request.method} ${request.url}`)
        throw new Error(`No handler for ${request.url}`)
      },
    }),
  )
  afterEach(() => {
    const seen = refused
    refused = []
    network.resetHandlers()
    expect(seen, 'requests that no handler expected').toEqual([])
  })
  afterAll(() => network.close())
}
