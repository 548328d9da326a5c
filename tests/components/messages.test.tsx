import { fireEvent, screen, waitFor, within } from '@testing-library/react'
import { expect, it } from 'vitest'
import { MessagesScreen } from '@/components/messages/messages-screen'
import { answer, PROFILE, refuse, renderApp } from '../support/render-app'

const now = new Date('2027-03-01T00:00:00Z')
const MIA = { id: 2, name: 'Mia T.', avatar: null, register_year: 2026, is_stripe_verified: true }

const message = (id, text, senderId = MIA.id) => ({
  id,
  text,
  sender_id: senderId,
  created_at: now.toISOString(),
})

function show(chats, open, profile = PROFILE) {
  answer('GET /api/chats', chats)
  return renderApp(<MessagesScreen initialChats={chats} open={open} now={now} />, { profile })
}

function showConversation(latestPage, profile) {
  const chat = { id: 7, member: MIA, last_message: latestPage.at(-1), unread: 1 }
  const polls = answer('GET /api/chats/7/messages', latestPage)
  const marks = answer('POST /api/chats/7/read', null)
  return {
    ...show([chat], { chat, latestPage }, profile),
    polls,
    marks,
    log: within(screen.getByRole('log')),
  }
}

it('points a member without chats to the search', () => {
  show([])
  expect(screen.getByRole('heading', { name: 'No messages yet' })).toBeVisible()
  expect(screen.getByRole('link', { name: 'Find gear and studios' })).toHaveAttribute('href', '/search')
})

it('lists each chat with its last message and unread count', () => {
  show([{ id: 7, member: MIA, last_message: message(1, 'See you at 9', PROFILE.id), unread: 2 }])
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

it('keeps the text when sending fails and sends it again under the same id', async () => {
  const { user, log } = showConversation([message(1, 'Hello')])
  const composer = screen.getByRole('textbox', { name: 'Message to Mia T.' })
  const failed = refuse('POST /api/chats/7/messages', 500, 'Server error')
  await user.type(composer, 'Hi{Shift>}{Enter}{/Shift}Mia{Enter}')
  expect(await screen.findByRole('alert')).toHaveTextContent('Your message was not sent')
  expect(composer).toHaveValue('Hi\nMia')

  const sent = answer('POST /api/chats/7/messages', message(2, 'Hi\nMia', PROFILE.id))
  await user.click(screen.getByRole('button', { name: 'Send' }))
  expect(await log.findByText('Hi Mia')).toBeVisible()
  expect(sent).toEqual(failed)
  expect(composer).toHaveValue('')

  await user.type(composer, 'Thanks{Enter}')
  await waitFor(() => expect(sent).toHaveLength(2))
  expect(sent[1].client_id).not.toBe(sent[0].client_id)
})

it('sends a message once, however quickly Send is pressed again', async () => {
  const { user, log } = showConversation([message(1, 'Hello')])
  const sent = answer('POST /api/chats/7/messages', message(2, 'Once', PROFILE.id))
  await user.type(screen.getByRole('textbox'), 'Once')
  const send = screen.getByRole('button', { name: 'Send' })
  fireEvent.click(send)
  fireEvent.click(send)
  await log.findByText('Once')
  expect(sent).toHaveLength(1)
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
  await page.log.findByText('Is 9 am fine?')
  expect(sent).toMatchObject([{ text: 'Is 9 am fine?' }])
  expect(comeBackAs(PROFILE)).toHaveValue('')
})

it('loads earlier messages above the rest until there are no more', async () => {
  const { user, log, polls } = showConversation(
    Array.from({ length: 50 }, (_, index) => message(index + 2, 'Later')),
  )
  await waitFor(() => expect(polls).not.toHaveLength(0))
  answer('GET /api/chats/7/messages', [message(1, 'The first')])
  await user.click(log.getByText('Load earlier messages'))

  await log.findByText('The first')
  expect(log.getAllByRole('listitem')[0]).toHaveTextContent('The first')
  expect(log.queryByText('Load earlier messages')).toBeNull()
})
