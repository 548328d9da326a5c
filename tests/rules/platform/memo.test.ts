import { describe, expect, it } from 'vitest'
import { openMemo } from '@/server/platform/memo'

async function open() {
  let now = 0
  const memo = await openMemo({ listen: async () => undefined }, { realNow: () => new Date(now) })
  const loads = []
  const load = () => new Promise((resolve, reject) => loads.push({ resolve, reject }))
  function askAt(time) {
    now = time
    return memo('key', 100, load)
  }
  const first = askAt(0)
  loads[0].resolve('first')
  await first
  return { askAt, loads, forget: () => memo.forget({ execute: async () => undefined }, 'key') }
}

describe('a kept answer', () => {
  it('is renewed once in the second half of its life, while the old one is given', async () => {
    const { askAt, loads } = await open()
    expect([await askAt(50), loads.length]).toEqual(['first', 1])
    expect([await askAt(60), await askAt(70), loads.length]).toEqual(['first', 'first', 2])
    await loads[1].resolve('second')
    expect([await askAt(105), loads.length]).toEqual(['second', 2])
  })

  it('outlives a failed renewal, but not its lifetime', async () => {
    const { askAt, loads } = await open()
    await askAt(60)
    await loads[1].reject(new Error('down'))
    expect(await askAt(99)).toBe('first')
    const late = askAt(100)
    loads[2].resolve('third')
    expect(await late).toBe('third')
  })

  it('is not brought back by a renewal that began before it was forgotten', async () => {
    const { askAt, loads, forget } = await open()
    await askAt(60)
    await forget()
    await loads[1].resolve('outdated')
    const next = askAt(61)
    loads[2].resolve('edited')
    expect(await next).toBe('edited')
  })
})
