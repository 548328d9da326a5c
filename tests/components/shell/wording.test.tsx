import { screen, within } from '@testing-library/react'
import { expect, it } from 'vitest'
import { PopularTabs } from '@/components/search/browse/popular-tabs'
import { ErrorScreen } from '@/components/shell/error-screen'
import { Footer } from '@/components/shell/footer'
import { AccountNavigation } from '@/components/shell/navigation/account-navigation'
import { BottomBar } from '@/components/shell/navigation/bottom-bar'
import { NOT_FOUND_TITLE, NotFoundMessage } from '@/components/shell/not-found-message'
import { PROFILE, renderApp } from '../../support/render-app'

const linksIn = (element) =>
  within(element)
    .getAllByRole('link')
    .map((link) => [link.textContent.trim(), link.getAttribute('href')])

it('a missing page says so and leads home', () => {
  const { container } = renderApp(<NotFoundMessage />)
  expect(NOT_FOUND_TITLE).toBe('This page could not be found')
  expect(screen.getByRole('heading')).toHaveTextContent("Bugger, there's nothing here.")
  expect(container).toHaveTextContent(
    "We're sorry, it looks like the page you're looking for isn't in our system. Head back home!",
  )
  expect(linksIn(container)).toEqual([['Back to home', '/']])
})

it('a broken page leads home, and keeps the error to itself', () => {
  const { container } = renderApp(<ErrorScreen error={new Error('relation "orders" does not exist')} />)
  expect(screen.getByRole('heading')).toHaveTextContent('Something went wrong')
  expect(container).not.toHaveTextContent('relation')
  expect(linksIn(container)).toEqual([['Back to home', '/']])
})

it('the bottom bar leads to each area but the one that is open', async () => {
  const { container, user, router } = renderApp(<BottomBar />, { path: '/cart' })
  expect(linksIn(container)).toEqual([
    ['Home', '/'],
    ['Catalogue', '/categories'],
    ['Cart', '/cart'],
    ['Messenger', '/messages'],
  ])
  await user.click(screen.getByRole('link', { name: 'Cart' }))
  expect(router.push).not.toHaveBeenCalled()
  await user.click(screen.getByRole('link', { name: 'Home' }))
  expect(router.push).toHaveBeenCalledOnce()
})

it('the account menu lists a renter’s pages, and an owner’s under their own heading', () => {
  const { container } = renderApp(<AccountNavigation />, { profile: PROFILE })
  expect(Object.fromEntries(linksIn(container))).toMatchObject({
    Message: '/messages',
    Rentals: '/rentals',
    Profile: '/profile',
    Settings: '/settings/account',
    'Help & support': '/help',
  })
  expect(Object.fromEntries(linksIn(screen.getByRole('list', { name: 'Owner' })))).toMatchObject({
    Listings: '/listings',
    Lendings: '/lendings',
  })
})

it('the footer has its description, the top cities, the social links and the copyright', () => {
  const { container } = renderApp(<Footer year={2027} socialLinks={['https://www.example.com/kitaroo']} />)
  const cities = linksIn(screen.getByRole('heading', { name: 'Top Cities' }).parentElement)
  expect(cities).toEqual(
    ['Melbourne', 'Sydney', 'Brisbane', 'Perth', 'Adelaide', 'Gold Coast', 'Canberra'].map((city) => [
      city,
      expect.stringContaining(`/search?place=${encodeURIComponent(city)}`),
    ]),
  )
  expect(linksIn(container)).toContainEqual(['example.com', 'https://www.example.com/kitaroo'])
  expect(container).toHaveTextContent(/a community for finding .* and renting out .*© 2027 Kitaroo/)
})

it('the home page has a tab for each popular list', () => {
  const { container } = renderApp(
    <PopularTabs
      categories={[{ id: 20, slug: 'lenses', title: 'Lenses' }]}
      listings={[{ id: 7, type: 'location', slug: 'big-room', name: 'Big room' }]}
      suburbs={[{ address: 'Fitzroy 3065', coords: { lat: -37.8, long: 144.98 } }]}
    />,
  )
  expect(screen.getAllByRole('radio').map((tab) => tab.labels[0].textContent)).toEqual([
    'Top categories',
    'Top products',
    'Top locations / spaces',
  ])
  expect(linksIn(container)).toEqual([
    ['Lenses', '/category/lenses'],
    ['Big room', '/location/big-room'],
    ['Fitzroy 3065', expect.stringContaining('place=Fitzroy%203065')],
  ])
})
