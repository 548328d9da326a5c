import { afterEach, expect, it, vi } from 'vitest'
import { reloadIfChunkFailed } from '@/lib/browser/reload-for-new-build'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

it('a script that fails to load reloads the page at most once a minute, and no other error does', () => {
  vi.useFakeTimers()
  const reload = vi.fn()
  vi.stubGlobal('location', { reload })
  function reloadsAfter(milliseconds, name) {
    vi.advanceTimersByTime(milliseconds)
    reload.mockClear()
    reloadIfChunkFailed(Object.assign(new Error(), { name }))
    return reload.mock.calls.length > 0
  }

  expect(reloadsAfter(0, 'TypeError')).toBe(false)
  expect(reloadsAfter(0, 'ChunkLoadError')).toBe(true)
  expect(reloadsAfter(59_999, 'ChunkLoadError')).toBe(false)
  expect(reloadsAfter(1, 'ChunkLoadError')).toBe(true)
})
