import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { CloseButton } from '@/components/listings/wizard/draft-controls'
import { RememberOrigin } from '@/components/listings/wizard/remember-origin'
import { renderApp } from '../../../support/render-app'

it.each([
  [['/profile/listings'], '/profile/listings'],
  [['/listings?status=draft', '/add-new/equipment/step-2'], '/listings?status=draft'],
  [['/profile', '/search'], '/listings'],
  [[null], '/listings'],
])('after arriving from %j, Close leads to %s', async (arrivals, destination) => {
  for (const path of arrivals) renderApp(<RememberOrigin cameFrom={path} />)
  const { user, router } = renderApp(<CloseButton />)
  await user.click(screen.getByRole('button', { name: 'Close' }))
  expect(router.push).toHaveBeenCalledWith(destination)
})
