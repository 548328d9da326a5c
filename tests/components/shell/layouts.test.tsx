import { act, screen, within } from '@testing-library/react'
import { afterEach, expect, it, vi } from 'vitest'
import { Confirmations } from '@/components/accounts/profile/confirmations'
import { SuburbMap } from '@/components/listings/page/suburb-map'
import { NavigationLayout } from '@/components/shell/navigation/navigation-layout'
import { PROFILE, renderApp } from '@/tests/support/render-app'

vi.mock('@/components/places/map/pins-map', () => ({
  PinsMap: ({ label, centre }) => `${label} at ${centre.lat}, ${centre.long}`,
}))
afterEach(() => vi.unstubAllGlobals())

it('the account sidebar says who the member is and marks the section they are in', () => {
  renderApp(<NavigationLayout>Active rentals</NavigationLayout>, {
    profile: { ...PROFILE, acceptance_rate: 80 },
    path: '/rentals/active',
  })
  const sidebar = within(screen.getByRole('navigation', { name: 'Your pages' }))

  expect(screen.getByText('Joined in 2027')).toBeVisible()
  expect(screen.getByText('80% accepted')).toBeVisible()
  expect(screen.getByLabelText('Change your photo')).toHaveAttribute('type', 'file')
  expect(sidebar.getByRole('link', { current: 'page' })).toHaveAccessibleName('Rentals')
})

it('the owner sidebar ticks or crosses each confirmation', () => {
  renderApp(<Confirmations member={{ ...PROFILE, is_phone_verified: false }} />)

  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    'Identity: yes',
    'E-mail address: yes',
    'Phone number: no',
  ])
})

it("a listing's map is drawn only once its place is in view", async () => {
  const watch = vi.fn()
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(report) {
        watch(report)
      }
      observe = vi.fn()
      disconnect = vi.fn()
    },
  )
  renderApp(
    <SuburbMap location={{ suburb: 'Fitzroy', post_code: '3065', coords: { lat: -37.8, long: 144.98 } }} />,
  )
  const [report] = watch.mock.calls[0]

  act(() => report([{ isIntersecting: false }]))
  expect(screen.queryByText(/^Map of/)).toBeNull()
  act(() => report([{ isIntersecting: true }]))
  expect(await screen.findByText('Map of Fitzroy at -37.8, 144.98')).toBeVisible()
})
