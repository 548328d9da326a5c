import { act, fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect, it } from 'vitest'
import { Conversation } from '@/components/messaging/conversation'
import { MessagesScreen } from '@/components/messaging/messages-screen'
import { StartingChat } from '@/components/messaging/starting-chat'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { member } from '../../support/rental-fixtures'

const now = new Date('2027-03-01T00:00:00Z')
const MIA = member(2, 'Mia T.')
const CHAT = {
  id: 7,
  member: MIA,
  last_message: null,
  unread: 1,
  read_up_to: 0,
  is_blocked: false,
  can_send: true,
}

const message = (id, text, senderId = MIA.id) => ({
  id,
  text,
  chat_id: CHAT.id,
  sender_id: senderId,
  photo: null,
  order_id: null,
  order_label: null,
  client_id: null,
  created_at: now.toISOString(),
})

function show(chats) {
  const meta = { current_page: 1, last_page: 1, total: chats.length }
  answer('GET /api/chats', chats, meta)
  return renderApp(<MessagesScreen firstPage={{ items: chats, meta }} now={now} />, {
    profile: PROFILE,
    path: '/messages',
  })
}

function showConversation(latestPage, profile = PROFILE, details = {}) {
  const chat = { ...CHAT, has_accepted_order: false, ...details }
  answer('GET /api/chats/7', chat)
  const fetches = answer('GET /api/chats/7/messages', latestPage)
  const marks = answer('POST /api/chats/7/read', null)
  const page = renderApp(<Conversation initialChat={chat} latestPage={latestPage} />, { profile })
  return { ...page, chat, fetches, marks, log: within(screen.getByRole('log')) }
}

it('points a member without chats to the search', () => {
  show([])
  expect(screen.getByRole('heading', { name: 'No messages yet' })).toBeVisible()
  expect(screen.getByRole('link', { name: 'Find gear and studios' })).toHaveAttribute('href', '/search')
})

it('lists each chat with its last message and unread count', () => {
  show([{ ...CHAT, last_message: message(1, 'See you at 9', PROFILE.id), unread: 2 }])
  const link = screen.getByRole('link', { name: /Mia T\./ })
  expect(link).toHaveAttribute('href', '/messages/7')
  expect(link).toHaveTextContent(/You: See you at 9.*2 unread/)
})

it('shows text as text and marks the chat read up to what it shows', async () => {
  const { log, marks } = showConversation([message(1, 'Requested', null), message(2, '<b>Hello</b>')])
  expect(log.getByText('Requested')).toBeVisible()
  expect(log.getByText('<b>Hello</b>')).toBeVisible()
  await waitFor(() => expect(marks).toEqual([{ up_to: 2 }]))
})

it('gives the dates of an order’s note a line of their own', () => {
  const note = { ...message(1, 'Requested', null), order_label: 'Sony FX3 · cage · Mon 8 Mar 2027' }
  const { log } = showConversation([note])
  expect(log.getByText('Sony FX3 · cage')).toBeVisible()
  expect(log.getByText('Mon 8 Mar 2027')).toBeVisible()
})

it('shows a message at once, keeps it when sending fails and sends it again under the same id', async () => {
  const { user, log } = showConversation([message(1, 'Hello')])
  const composer = screen.getByRole('textbox', { name: 'Message to Mia T.' })
  const failed = refuse('POST /api/chats/7/messages', 500, 'Server error')
  await user.type(composer, 'Hi{Shift>}{Enter}{/Shift}Mia{Enter}')
  expect(log.getByText('Hi Mia')).toBeVisible()
  expect(composer).toHaveValue('')
  expect(await screen.findByRole('alert')).toHaveTextContent('Your message was not sent')

  const sent = answer('POST /api/chats/7/messages', message(2, 'Hi\nMia', PROFILE.id))
  await user.click(screen.getByRole('button', { name: 'Try again' }))
  await log.findByText('Sent')
  expect(log.getAllByText('Hi Mia')).toHaveLength(1)
  expect(sent).toEqual(failed)

  await user.type(composer, 'Thanks{Enter}')
  await waitFor(() => expect(sent).toHaveLength(2))
  expect(sent[1].client_id).not.toBe(sent[0].client_id)
})

it('sends a failed message by itself after a reload, but not one that was refused', async () => {
  const first = showConversation([])
  refuse('POST /api/chats/7/messages', 429, 'Too many messages')
  await first.user.type(screen.getByRole('textbox'), 'Refused{Enter}')
  await screen.findByText('Too many messages')
  const failed = refuse('POST /api/chats/7/messages', 503, 'Down')
  await first.user.type(screen.getByRole('textbox'), 'Failed{Enter}')
  await screen.findByText('Your message was not sent.')
  first.unmount()

  const sent = answer('POST /api/chats/7/messages', message(2, 'Failed', PROFILE.id))
  const { user, log } = showConversation([])
  await log.findByText('Sent')
  expect(sent).toEqual(failed)
  await user.click(log.getByRole('button', { name: 'Delete' }))
  expect(log.queryByText('Refused')).toBeNull()
})

it('marks the last message that the other has read', () => {
  const own = ['One', 'Two', 'Three'].map((text, index) => message(index + 1, text, PROFILE.id))
  const entries = showConversation(own, PROFILE, { read_up_to: 2 }).log.getAllByRole('listitem')
  expect(entries.map((entry) => /Read|Sent/.exec(entry.textContent)?.[0])).toEqual([
    undefined,
    'Read',
    'Sent',
  ])
})

it.each([false, true])(
  'warns of contact details unless an order is accepted (%s), and sends them',
  async (isAccepted) => {
    const { user, log } = showConversation([], PROFILE, { has_accepted_order: isAccepted })
    answer('POST /api/chats/7/messages', message(2, 'Call 0491 570 006', PROFILE.id))
    await user.type(screen.getByRole('textbox'), 'Call 0491 570 006')
    expect(screen.queryByText('This looks like contact details') === null).toBe(isAccepted)
    await user.keyboard('{Enter}')
    await log.findByText('Sent')
  },
)

it.each([false, true])('links web addresses only once an order is accepted (%s)', (isAccepted) => {
  const text = 'Meet here (https://example.com/map?q=1), not javascript:alert(1).'
  const { log } = showConversation([message(1, text)], PROFILE, { has_accepted_order: isAccepted })
  expect(log.getByRole('listitem')).toHaveTextContent(text)
  expect(log.queryAllByRole('link').map((link) => link.getAttribute('href'))).toEqual(
    isAccepted ? ['https://example.com/map?q=1'] : [],
  )
})

it('asks before blocking, and then offers to unblock in place of the composer', async () => {
  const { user, chat, fetches } = showConversation([message(1, 'Hello')])
  const blocks = answer('POST /api/chats/7/block', null)
  await waitFor(() => expect(fetches).not.toHaveLength(0))
  await user.click(screen.getByRole('button', { name: 'Chat options' }))
  await user.click(screen.getByRole('menuitem', { name: 'Block' }))
  expect(blocks).toEqual([])
  answer('GET /api/chats/7', { ...chat, is_blocked: true, can_send: false })
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Block' }))
  expect(await screen.findByRole('button', { name: 'Unblock' })).toBeVisible()
  expect(screen.queryByRole('textbox')).toBeNull()
})

it('sends a message once, however quickly Send is pressed again', async () => {
  const { user, log } = showConversation([message(1, 'Hello')])
  const sent = answer('POST /api/chats/7/messages', message(2, 'Once', PROFILE.id))
  await user.type(screen.getByRole('textbox'), 'Once')
  const send = screen.getByRole('button', { name: 'Send' })
  fireEvent.click(send)
  fireEvent.click(send)
  await log.findByText('Sent')
  expect(sent).toHaveLength(1)
})

it('counts an emoji as one character, as the server does', async () => {
  showConversation([])
  const write = (value) =>
    act(async () => fireEvent.change(screen.getByRole('textbox'), { target: { value } }))
  await write('📷'.repeat(5000))
  expect(screen.getByRole('button', { name: 'Send' })).toHaveAttribute('aria-disabled', 'false')
  await write('📷'.repeat(5001))
  expect(screen.getByText('A message can have up to 5,000 characters.')).toBeVisible()
  await write('')
})

it('keeps unsent text when the page goes, for its writer alone and until it is sent', async () => {
  let page = showConversation([message(1, 'Hello')])
  function comeBackAs(profile) {
    page.unmount()
    page = showConversation([message(1, 'Hello')], profile)
    return screen.getByRole('textbox')
  }
  await page.user.type(screen.getByRole('textbox'), 'Is 9 am')
  expect(comeBackAs({ ...PROFILE, id: 3 })).toHaveValue('')
  expect(comeBackAs(PROFILE)).toHaveValue('Is 9 am')

  const sent = answer('POST /api/chats/7/messages', message(2, 'Is 9 am fine?', PROFILE.id))
  await page.user.type(screen.getByRole('textbox'), ' fine?{Enter}')
  await page.log.findByText('Sent')
  expect(sent).toMatchObject([{ text: 'Is 9 am fine?' }])
  expect(comeBackAs(PROFILE)).toHaveValue('')
})

it('opens the unsent text that the first release kept, and again after a reload', () => {
  sessionStorage.setItem('unsentMessage:1:7', JSON.stringify({ text: 'Is 9 am' }))
  showConversation([]).unmount()
  showConversation([])
  expect(screen.getByRole('textbox')).toHaveValue('Is 9 am')
  expect(sessionStorage.getItem('unsentMessage:1:7')).toBeNull()
})

it('loads earlier messages above the rest until there are no more', async () => {
  const { user, log, fetches } = showConversation(
    Array.from({ length: 50 }, (_, index) => message(index + 2, 'Later')),
  )
  await waitFor(() => expect(fetches).not.toHaveLength(0))
  answer('GET /api/chats/7/messages', [message(1, 'The first')])
  await user.click(log.getByText('Load earlier messages'))

  await log.findByText('The first')
  expect(log.getAllByRole('listitem')[0]).toHaveTextContent('The first')
  expect(log.queryByText('Load earlier messages')).toBeNull()
})

it('goes on to the chat that it starts, or says why it cannot', async () => {
  answer('POST /api/chats/2', { id: 7 })
  const { router } = renderApp(<StartingChat memberId={2} />, { profile: PROFILE })
  await waitFor(() => expect(router.replace).toHaveBeenCalledWith('/messages/7'))

  refuse('POST /api/chats/1', 409, 'You cannot message yourself')
  renderApp(<StartingChat memberId={1} />, { profile: PROFILE })
  expect(await screen.findByText('You cannot message yourself')).toBeVisible()
})
