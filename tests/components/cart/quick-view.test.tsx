import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { QuickViewPopup } from '@/components/cart/booking/quick-view-popup'
import { publicListing } from '../../support/listing-fixtures'
import { answer, refuse, renderApp } from '../../support/render-app'
import { CAMERA } from '../listings/wizard/render-step'

const PATH = '/equipment/sony-7?start_date=2027-03-10'

const open = () => renderApp(<QuickViewPopup slug="sony-7" title="Sony A7 IV" path={PATH} />)

it('sums a listing up with the fee in its price, and leads to its page with the searched dates', async () => {
  answer('GET /api/products/sony-7', publicListing({ details: CAMERA.details, location: CAMERA.location }))
  open()
  await screen.findByText(CAMERA.details)
  expect(screen.getByRole('dialog', { name: 'Sony A7 IV' })).toHaveTextContent(/\$105.*Darwin 0800.*Sam T\./)
  expect(screen.getByRole('link', { name: 'See details and dates' })).toHaveAttribute('href', PATH)
})

it('says why a listing cannot be shown', async () => {
  refuse('GET /api/products/sony-7', 404, 'Not found')
  open()
  expect(await screen.findByRole('alert')).toHaveTextContent('Not found')
})
