import { expect, it } from 'vitest'
import { threadOf, withEarlierPage, withLatestPage, withMessages } from '@/lib/messaging/chat'

const page = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => ({ id: first + index }))

it('keeps earlier pages when the latest one moves on', () => {
  const thread = withEarlierPage(threadOf(page(11, 60)), page(1, 10))
  expect(withLatestPage(thread, page(13, 62))).toEqual({ messages: page(1, 62), hasEarlier: false })
})

it('puts a message that arrived late before the reply that was sent meanwhile', () => {
  const thread = withMessages(threadOf(page(1, 2)), page(4, 4))
  expect(withLatestPage(thread, page(1, 4)).messages).toEqual(page(1, 4))
})

it('starts afresh rather than hide a gap', () => {
  expect(withLatestPage(threadOf(page(1, 5)), page(21, 70))).toEqual({
    messages: page(21, 70),
    hasEarlier: true,
  })
})
