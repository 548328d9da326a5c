import AxeBuilder from '@axe-core/playwright'
import {
  addToCart,
  callApi,
  logInAsNewMember,
  newMember,
  photoFile,
  publishGear,
  requestRental,
} from './support/fixtures'
import { openLive } from './support/open-live'
import { button, open, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

const composer = (page) => page.getByRole('textbox', { name: /^Message to/ })
const log = (page) => page.getByRole('log')
const badge = (page) => page.getByRole('banner').getByRole('link', { name: /^Messages/ })

async function say(page, text) {
  await composer(page).fill(text)
  await button(page, 'Send').click()
}

test('messages, badges and a new lending arrive without a reload, in every tab', async ({
  openBrowser,
  faults,
}) => {
  test.slow()
  const [lendings, phone] = [await openBrowser(), await openBrowser(PHONE)]
  const inbox = await lendings.context().newPage()
  const [owner, renter] = [await logInAsNewMember(lendings), await logInAsNewMember(phone)]
  const listing = await publishGear(lendings, owner)
  await openLive(lendings, '/lendings')
  await openLive(inbox, '/messages')

  await open(phone, '/messages')
  await expect(phone.getByRole('complementary', { name: 'Announcement' })).toBeHidden()
  await open(phone, `/equipment/${listing.slug}`)
  await phone.getByRole('link', { name: 'Message the owner' }).click()
  await phone.locator('input[type=file]').setInputFiles({ ...(await photoFile()), buffer: Buffer.from('no') })
  faults.expect(/422/)
  await say(phone, 'Hello')
  await button(phone, 'Send text only').click()
  await expect(log(phone).getByText('Sent', { exact: true })).toBeVisible()
  await composer(phone).fill('Is the FX3 free next week? Call 0491 570 006')
  await expect(phone.getByText('This looks like contact details')).toBeVisible()
  await phone.locator('input[type=file]').setInputFiles(await photoFile())
  await snapshot(phone, 'chat-composing')
  await phone.setViewportSize({ ...PHONE.viewport, height: 480 })
  await snapshot(phone, 'chat-above-keyboard')
  const [box, bar] = [composer(phone), phone.getByRole('navigation', { name: 'Main' })]
  const bottomOf = ({ y, height }) => y + height
  await expect
    .poll(async () => (await bar.boundingBox()).y - bottomOf(await box.boundingBox()))
    .toBeGreaterThanOrEqual(0)
  await phone.setViewportSize(PHONE.viewport)
  await button(phone, 'Send').click()
  for (const tab of [lendings, inbox]) await expect(badge(tab)).toContainText('2 unread')

  await inbox.getByRole('link', { name: /Is the FX3 free/ }).click()
  const photo = log(inbox).getByRole('img', { name: /^Photo from/ })
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
  await expect(log(phone).getByText('Read', { exact: true })).toBeVisible()
  await say(inbox, 'Yes, send me a request.')
  await expect(log(phone).getByText('Yes, send me a request.')).toBeVisible()
  for (const tab of [lendings, inbox]) await expect(badge(tab)).not.toContainText('unread')

  // The alert is brief, and may come before the request is answered.
  const alertIn = (page) => page.getByText('You have new lending!')
  const [{ order_id: orderId }] = await Promise.all([
    requestRental(phone, renter, listing),
    ...[lendings, inbox].map((tab) => alertIn(tab).waitFor({ timeout: 60_000 })),
  ])
  await expect(lendings.getByRole('main').getByText(listing.name).first()).toBeVisible()
  await expect(log(inbox).getByRole('link', { name: 'View order' })).toBeVisible()
  // Contrast cannot be judged while it fades.
  await expect(alertIn(inbox)).toBeHidden()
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

/** Stands between a page and its socket. While `isCut`, frames from the server wait in `withheld`. */
async function tapSocket(page) {
  const line = { isCut: false, socket: null, subscriptions: 0, withheld: [] }
  await page.routeWebSocket(/\/app\/kitaroo/, (socket) => {
    line.socket = socket
    socket.connectToServer().onMessage((frame) => {
      if (frame.includes('subscription_succeeded')) line.subscriptions += 1
      if (line.isCut && !frame.includes('connection_established')) line.withheld.push(frame)
      else socket.send(frame)
    })
  })
  return line
}

test('a page makes do while its socket is cut, catches up, and leaves when its login ends', async ({
  page,
  faults,
}) => {
  const [member, other] = [await logInAsNewMember(page), await newMember(page)]
  const { id } = await callApi(page, `POST /api/chats/${member.profile.id}`, other)
  const send = (text) => callApi(page, `POST /api/chats/${id}/messages`, { ...other, body: { text } })
  const reconnecting = page.getByText('Reconnecting. Messages may be delayed.')

  const line = await tapSocket(page)
  await open(page, `/messages/${id}`)
  await expect(composer(page)).toBeFocused()
  await expect.poll(() => line.subscriptions).toBe(1)
  await send('Before the cut')
  await expect(log(page).getByText('Before the cut')).toBeVisible()

  line.isCut = true
  await line.socket.close({ code: 1001 })
  await send('Early in the cut')
  await expect(reconnecting).toBeVisible()
  await expect(log(page).getByText('Early in the cut')).toBeVisible()

  await send('Late in the cut')
  await expect.poll(() => line.subscriptions).toBe(2)
  line.socket.send(line.withheld.find((frame) => frame.includes('subscription_succeeded')))
  await expect(reconnecting).toBeHidden()
  await expect(log(page).getByText('Late in the cut')).toHaveCount(1)
  line.isCut = false

  faults.expect(/401/)
  await callApi(page, 'POST /api/logout', member)
  await expect(page).toHaveURL(/\/login/)
})

test('suspension closes the socket and the page', async ({ page, faults }) => {
  const [member, { token }] = [await logInAsNewMember(page), await newMember(page, { operator: true })]
  const line = await tapSocket(page)
  await open(page, '/messages')
  await expect.poll(() => line.subscriptions).toBe(1)

  faults.expect(/40[13]/)
  const body = { message: 'Asked renters to pay outside the site.' }
  await callApi(page, `POST /api/admin/members/${member.profile.id}/suspend`, { token, body })
  await expect(page).toHaveURL(/\/login/)
})

test("a block stops new requests at once, and the chat when the pair's order ends", async ({
  openBrowser,
}) => {
  const [desk, phone] = [await openBrowser(), await openBrowser(PHONE)]
  const [owner, renter] = [await logInAsNewMember(desk), await logInAsNewMember(phone)]
  const listing = await publishGear(desk, owner)
  const { chat_id: chatId, order_id: orderId } = await requestRental(phone, renter, listing)
  const group = await addToCart(phone, renter, listing, [20, 21])
  await addToCart(desk, owner, await publishGear(phone, renter))

  await openLive(desk, `/messages/${chatId}`)
  await button(desk, 'Chat options').click()
  await desk.getByRole('menuitem', { name: 'Block' }).click()
  await snapshot(desk, 'block-dialog')
  await button(desk.getByRole('dialog', { name: /^Block/ }), 'Block').click()
  await expect(desk.getByText('You can both write while an order between you is open')).toBeVisible()
  await openLive(phone, `/messages/${chatId}`)
  await say(phone, 'Where do I collect it?')
  await expect(log(desk).getByText('Where do I collect it?')).toBeVisible()
  await snapshot(desk, 'block-open-order')

  await callApi(desk, `POST /api/orders/${orderId}/status`, {
    token: owner.token,
    body: { status: 'Declined' },
  })
  await expect(phone.getByText('This member cannot be messaged.')).toBeVisible()
  await expect(button(desk, 'Unblock')).toBeVisible()

  await open(phone, '/cart')
  await expect(phone.getByText('You cannot rent from this owner')).toBeVisible()
  await snapshot(phone, 'block-cart')
  await phone.getByRole('link', { name: 'Find another listing' }).click()
  await phone.waitForURL(/\/search/)

  await open(desk, '/cart')
  await expect(desk.getByText('You have blocked this owner')).toBeVisible()
  await snapshot(desk, 'block-cart')
  await desk.getByRole('link', { name: 'Open your chat' }).click()
  await button(desk, 'Unblock').click()
  await expect(composer(desk)).toBeVisible()
  await open(phone, '/cart')
  await expect(phone.getByRole('link', { name: 'Checkout' })).toHaveAttribute('href', new RegExp(group.id))
})
