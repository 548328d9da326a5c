import sharp from 'sharp'
import { callApi, logInAsNewMember } from './support/fixtures'
import { button, codeSentTo, field, open, snapshot } from './support/screens'
import { expect, PHONE, test } from './support/test'

/** Red on the left and blue on the right, so that a crop's colour says where it was taken. */
async function twoColourPhoto() {
  const create = (width, background) => ({ create: { width, height: 600, channels: 3, background } })
  const halves = sharp(create(1600, '#f00')).composite([{ input: create(800, '#00f'), gravity: 'east' }])
  return { name: 'me.jpg', mimeType: 'image/jpeg', buffer: await halves.jpeg().toBuffer() }
}

test('the avatar is the part of the photo that was dragged into the circle', async ({ page, faults }) => {
  const { token } = await logInAsNewMember(page)
  await open(page, '/profile')
  await field(page, 'Change your photo')
    .last()
    .setInputFiles(await twoColourPhoto())

  const circle = field(page, 'Photo position')
  await circle.waitFor()
  await snapshot(page, 'avatar-crop')
  await circle.hover()
  // The laid-out size, since a box measured while the dialog rises is off by a fraction of a pixel.
  expect(await circle.evaluate((box) => [box.offsetWidth, box.offsetHeight])).toEqual([300, 300])
  const { x, y, height } = await circle.boundingBox()
  await page.mouse.down()
  await page.mouse.move(x - 400, y + height / 2, { steps: 5 })
  await page.mouse.up()

  faults.expect(/ERR_FAILED/)
  await page.route('**/update-avatar', (route) => route.abort(), { times: 1 })
  await button(page, 'Save photo').click()
  await expect(page.getByText('We were unable to save your photo... 👉👈')).toBeVisible()
  await button(page, 'Save photo').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  const { avatar } = await callApi(page, 'GET /api/settings/profile', { token })
  await expect(page.getByRole('main').locator(`img[src="${avatar}"]`)).toHaveCount(2)
  const stored = sharp(await (await page.request.get(avatar)).body())
  expect(await stored.metadata()).toMatchObject({ width: 300, height: 300 })
  const [red, , blue] = (await stored.stats()).channels
  expect(red.max).toBeLessThan(30)
  expect(blue.min).toBeGreaterThan(225)

  await open(page, '/user')
  await expect(field(page, 'Change your photo')).toHaveCount(0)
})

test('a member verifies their phone by code, and then changes it', async ({ openBrowser, faults }) => {
  const page = await openBrowser(PHONE)
  const digits = String(Date.now()).slice(-6)
  const [phone, newPhone] = [`0491${digits}`, `0492${digits}`]
  const password = 'Correct-horse-9'
  const { access_token: token } = await callApi(page, 'POST /api/register', {
    body: { email: `phone-${digits}@example.com`, password },
  })
  const location = { suburb: 'Fitzroy', post_code: '3065', coords: { lat: -37.8, long: 144.98 } }
  await callApi(page, 'POST /api/register/completion', {
    token,
    body: { first_name: 'Ola', last_name: 'Øberg', phone, location },
  })
  await page.context().addCookies([{ name: 'userToken', value: token, domain: '127.0.0.1', path: '/' }])

  await open(page, '/settings/account')
  const card = page.getByRole('region', { name: 'Phone number confirmation' })
  await button(card, 'Send code').click()
  const code = await codeSentTo(page, phone)
  faults.expect(/422/)
  await field(card, 'Confirmation code').fill(`${code}0`)
  await button(card, 'Verify phone').click()
  await expect(card).toContainText('Incorrect confirmation code — Check the spelling or get a new code')
  await snapshot(page, 'phone-code')
  await field(card, 'Confirmation code').fill(code)
  await button(card, 'Verify phone').click()
  await expect(page.getByText('Phone verified!')).toBeVisible()

  await button(card, 'Change phone').click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'New phone number').pressSequentially(newPhone)
  await expect(field(dialog, 'New phone number')).toHaveValue(`+61492${digits}`)
  await field(dialog, 'Your password').fill(password)
  await snapshot(page, 'phone-change')
  await button(dialog, 'Send code').click()
  await field(dialog, 'Confirmation code').fill(await codeSentTo(page, newPhone))
  await button(dialog, 'Change phone number').click()
  await expect(dialog).toBeHidden()
  await expect(card).toContainText('+61 492')
})
