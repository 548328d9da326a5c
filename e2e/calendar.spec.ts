import { formatDayLong } from '../lib/calendar/format-day'
import { addMonths, monthOf } from '../lib/calendar/grid'
import { countDays } from '../lib/calendar/day'
import {
  callApi,
  dayFromToday,
  logInAsNewMember,
  newMember,
  photoFile,
  publishGear,
  requestRental,
} from './support/fixtures'
import { button, field, open, pickDay, pickSuburb, snapshot } from './support/screens'
import { DESKTOP, expect, PHONE, test } from './support/test'

/** Days of next month, which are all ahead and all on one page of the calendar. */
async function nextMonth(page) {
  const today = await dayFromToday(page, 0)
  const dayOf = (number) => `${addMonths(monthOf(today), 1)}-${number}`
  return { dayOf, offsetOf: (number) => countDays({ start: today, end: dayOf(number) }) - 1 }
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** By finger on a phone, and by mouse otherwise. */
async function drag(page, from, to, byTouch, beforeLettingGo) {
  if (!byTouch) {
    await page.mouse.move(from.x, from.y)
    await page.mouse.down()
    await page.mouse.move(to.x, to.y, { steps: 4 })
    await beforeLettingGo?.()
    return page.mouse.up()
  }
  const session = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  await touch('touchStart', from)
  await touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })
  await touch('touchMove', to)
  await beforeLettingGo?.()
  await touch('touchEnd')
}

test('a visitor picks dates and searches for them', async ({ page }) => {
  const { dayOf } = await nextMonth(page)
  await open(page, '/calendar')
  await pickDay(page, dayOf(10))
  await pickDay(page, dayOf(13))
  await snapshot(page, 'visitor-calendar')
  await page.getByRole('link', { name: 'See what is free' }).click()
  await expect(page).toHaveURL(`/search?start_date=${dayOf(10)}&end_date=${dayOf(13)}`)
})

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`an owner blocks days, goes away and sees the clash on a ${name}`, async ({ openBrowser }) => {
    const page = await openBrowser(device)
    const { dayOf, offsetOf } = await nextMonth(page)
    const owner = await logInAsNewMember(page)
    const renter = await newMember(page)
    const camera = await publishGear(page, owner)
    const light = await publishGear(page, owner, { name: 'Aputure 600d' })
    const { order_id } = await requestRental(page, renter, camera, [10, 15].map(offsetOf))
    await requestRental(page, renter, light, [11, 13].map(offsetOf))
    const unavailable = async () =>
      (await callApi(page, `GET /api/products/${light.id}/availability`)).unavailable_days.length

    await open(page, '/calendar')
    await button(page, 'Next month').click()
    await button(page, formatDayLong(dayOf(21))).click()
    await page.keyboard.press('ArrowRight')
    await expect(page.getByRole('heading', { name: formatDayLong(dayOf(22)) })).toBeVisible()
    await page.getByRole('switch', { name: 'Block Aputure 600d' }).click()
    await expect(button(page, `${formatDayLong(dayOf(22))}, 1 listing blocked`)).toBeVisible()

    const popup = page.getByRole('dialog')
    await button(page, 'Blocked dates of Aputure 600d').click()
    for (const number of [22, 25, 26]) await pickDay(popup, dayOf(number))
    await snapshot(page, 'blocked-dates')
    await button(popup, 'Save').click()
    await expect(popup).toBeHidden()
    await expect(page.getByRole('switch', { name: 'Block Aputure 600d' })).not.toBeChecked()

    await button(page, 'Add days away').click()
    for (const number of [15, 18]) await pickDay(popup, dayOf(number))
    await button(popup, 'Save').click()
    const clash = page.getByRole('list', { name: 'Clashes' }).getByRole('link')
    await expect(clash).toHaveAttribute('href', `/lendings/${order_id}`)
    expect(await unavailable()).toBe(3 + 2 + 4)
    await button(page, `${formatDayLong(dayOf(12))}, 2 bookings`).click({ position: { x: 16, y: 16 } })
    await expect(page.getByRole('list', { name: 'Bookings' }).getByRole('link')).toHaveCount(2)
    await snapshot(page, 'owner-calendar')

    await page.getByRole('button', { name: /^Remove / }).click()
    await expect(clash).toBeHidden()
  })

  test(`an owner drags photos and a studio's pin on a ${name}`, async ({ openBrowser }) => {
    const page = await openBrowser(device)
    await logInAsNewMember(page)
    await open(page, '/add-new/location/step-7')
    await field(page, 'Choose photos').setInputFiles([await photoFile('one.jpg'), await photoFile('two.jpg')])
    const [first, second] = [1, 2].map((number) => page.getByAltText(`Photo ${number}`))
    const moved = await second.getAttribute('src')
    await first.evaluate((photo) => photo.scrollIntoView({ block: 'center' }))
    const handle = await centreOf(page.getByTitle('Drag to reorder').last())
    const place = await centreOf(first)
    const makesWay = () => expect.poll(async () => (await centreOf(first)).x).toBeGreaterThan(place.x)
    await drag(page, handle, place, device.hasTouch, makesWay)
    await expect(first).toHaveAttribute('src', moved)
    await snapshot(page, 'photos')

    await open(page, '/add-new/location/step-8')
    await pickSuburb(page, 'Suburb', 'North Melbourne')
    await page.getByRole('switch', { name: 'Show only the suburb' }).uncheck()
    const pin = button(page, 'Pin')
    const position = async () =>
      (await page.getByText('The pin is public').innerText()).match(/-?\d+\.\d+/g).map(Number)
    const [lat, long] = await position()
    await pin.evaluate((element) => element.scrollIntoView({ block: 'center' }))
    await pin.press('Shift+ArrowUp')
    await expect.poll(async () => (await position())[0]).toBeCloseTo(lat + 0.001, 3)
    const start = await centreOf(pin)
    await drag(page, start, { x: start.x + 50, y: start.y }, device.hasTouch)
    await expect.poll(async () => (await position())[1]).toBeGreaterThan(long + 0.0005)
    await snapshot(page, 'pin')

    const dropped = await position()
    await page.reload()
    await expect(pin).toBeVisible()
    expect(await position()).toEqual(dropped)
  })
}
