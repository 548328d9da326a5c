import { screen, waitFor } from '@testing-library/react'
import Cookies from 'js-cookie'
import { afterEach, expect, it, vi } from 'vitest'
import { PopupHost } from '@/components/shell/popup-host'
import { offerLocation } from '@/hooks/shell/offer-location'
import { useLocationQuestion } from '@/hooks/shell/use-location-question'
import { COOKIES } from '@/lib/accounts/cookie-names'
import { createStores } from '@/stores/create-stores'
import { forgetBrowser } from '@/tests/support/forget-browser'
import { answer, renderApp } from '@/tests/support/render-app'
import '@/components/shell/open-popup'

const POSITION = { latitude: -37.8, longitude: 144.98 }
const FITZROY = { suburb: 'Fitzroy', post_code: '3065', coords: { lat: -37.8, long: 144.98 } }

afterEach(() => {
  forgetBrowser()
  delete navigator.geolocation
})

function Site() {
  useLocationQuestion()
  return <PopupHost />
}

it.each([
  ['Yes', expect.stringContaining('Fitzroy')],
  ['No', undefined],
])('offers a visitor their suburb, acts on "%s" and does not ask again', async (name, remembered) => {
  navigator.geolocation = { getCurrentPosition: vi.fn((report) => report({ coords: POSITION })) }
  answer('POST /api/reverse-geocode', FITZROY)
  const { user } = renderApp(<Site />)
  await screen.findByRole('dialog', { name: 'Would you like to change your location to: Fitzroy 3065' })
  await user.click(screen.getByRole('button', { name }))

  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull())
  expect(Cookies.get(COOKIES.location)).toEqual(remembered)
  renderApp(<Site />)
  expect(navigator.geolocation.getCurrentPosition).toHaveBeenCalledOnce()
})

it.each([
  ['overseas', { latitude: 51.5, longitude: 0 }, FITZROY],
  ['far from any suburb', POSITION, null],
])('offers nothing to a visitor who is %s', async (_, position, found) => {
  const stores = createStores(null)
  await offerLocation({ api: async () => found, stores }, position)
  expect(stores.popups.getState().popup).toBeNull()
})
