import AxeBuilder from '@axe-core/playwright'
import {
  callApi,
  logInAsNewMember,
  newMember,
  photoFile,
  publishGear,
  requestRental,
} from './support/fixtures'
import { button, open, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

const composer = (page) => page.getByRole('textbox', { name: /^Message to/ })
const log = (page) => page.getByRole('log')
const badge = (page) => page.getByRole('banner').getByRole('link', { name: /^Messages/ })

async function say(page, text) {
  await composer(page).fill(text)
  await button(page, 'Send').click()
}

/** Opens a page and waits until it is listening, so that what it shows next can only have been pushed. */
async function openLive(page, path) {
  const subscribed = page
    .waitForEvent('websocket')
    .then((socket) =>
      socket.waitForEvent('framereceived', ({ payload }) => payload.includes('subscription_succeeded')),
    )
  await open(page, path)
  await subscribed
}

test('messages, badges and a new lending arrive without a reload, in every tab', async ({ openBrowser }) => {
  test.slow()
  const [lendings, phone] = [await openBrowser(), await openBrowser(PHONE)]
  const inbox = await lendings.context().newPage()
  const [owner, renter] = [await logInAsNewMember(lendings), await logInAsNewMember(phone)]
  const listing = await publishGear(lendings, owner)
  await openLive(lendings, '/lendings')
  await openLive(inbox, '/messages')

  await open(phone, `/equipment/${listing.slug}`)
  await phone.getByRole('link', { name: 'Message the owner' }).click()
  await composer(phone).fill('Is the FX3 free next week? Call 0491 570 006')
  await expect(phone.getByText('This looks like contact details')).toBeVisible()
  await phone.locator('input[type=file]').setInputFiles(await photoFile())
  await snapshot(phone, 'chat-composing')
  await button(phone, 'Send').click()
  for (const tab of [lendings, inbox]) await expect(badge(tab)).toContainText('1 unread')

  await inbox.getByRole('link', { name: /Is the FX3 free/ }).click()
  await expect(log(inbox).getByRole('img', { name: /^Photo from/ })).toHaveJSProperty('complete', true)
  await expect(log(phone).getByText('Read', { exact: true })).toBeVisible()
  await say(inbox, 'Yes, send me a request.')
  await expect(log(phone).getByText('Yes, send me a request.')).toBeVisible()
  for (const tab of [lendings, inbox]) await expect(badge(tab)).not.toContainText('unread')

  const { order_id: orderId } = await requestRental(phone, renter, listing)
  await expect(lendings.getByText('You have new lending!')).toBeVisible()
  await expect(lendings.getByRole('main').getByText(listing.name).first()).toBeVisible()
  await expect(log(inbox).getByRole('link', { name: 'View order' })).toBeVisible()
  for (const page of [inbox, phone]) {
    await snapshot(page, 'chat')
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  }

  await openLive(phone, `/rentals/${orderId}`)
  const body = { status: 'Declined', message: 'Sorry, it is being serviced.' }
  await callApi(lendings, `POST /api/orders/${orderId}/status`, { token: owner.token, body })
  await expect(phone.getByText(body.message).first()).toBeVisible()
  await expect(lendings.getByRole('main').getByText(listing.name)).toHaveCount(0)
})

test('a page catches up after its socket is cut, and leaves when its login ends', async ({
  page,
  faults,
}) => {
  const [member, other] = [await logInAsNewMember(page), await newMember(page)]
  const { id } = await callApi(page, `POST /api/chats/${member.profile.id}`, other)
  const send = (text) => callApi(page, `POST /api/chats/${id}/messages`, { ...other, body: { text } })

  const line = { isCut: false, socket: null, subscriptions: 0 }
  await page.routeWebSocket(/\/app\/kitaroo/, (socket) => {
    const server = socket.connectToServer()
    line.socket = socket
    server.onMessage((frame) => {
      if (frame.includes('subscription_succeeded')) line.subscriptions += 1
      if (!line.isCut) socket.send(frame)
    })
  })
  await open(page, `/messages/${id}`)
  await expect.poll(() => line.subscriptions).toBe(1)
  await send('Before the cut')
  await expect(log(page).getByText('Before the cut')).toBeVisible()
  await page.waitForLoadState('networkidle')

  line.isCut = true
  await send('During the cut')
  await line.socket.close({ code: 1001 })
  line.isCut = false
  await expect.poll(() => line.subscriptions).toBe(2)
  await expect(log(page).getByText('During the cut')).toHaveCount(1)

  faults.expect(/401/)
  await callApi(page, 'POST /api/logout', member)
  await expect(page).toHaveURL(/\/login/)
})
