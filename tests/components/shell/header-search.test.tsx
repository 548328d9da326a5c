import { screen } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { HeaderSearch } from '@/components/shell/header/header-search'
import { SearchPopup } from '@/components/shell/header/search-popup'
import { searchResult } from '@/tests/support/listing-fixtures'
import { answer, refuse, renderApp } from '@/tests/support/render-app'
import '@/components/shell/header/search-suggestions'

const CAMERA = searchResult()

const search = (text) =>
  renderApp(<HeaderSearch suggestions="inline" />).user.type(screen.getByRole('searchbox'), text)

it('lists each match by its picture, title and category', async () => {
  answer('GET /api/products/search', { data: [CAMERA] })
  await search('sony')
  const match = await screen.findByRole('link', { name: 'Sony A7 IV Cameras · Fitzroy' })
  expect(match).toHaveAttribute('href', '/equipment/sony-7')
  expect(match.querySelector('img')).toHaveAttribute('src', CAMERA.photos[0].url)
})

it('offers the top categories in the phone’s overlay, and closes when one is chosen', async () => {
  answer('GET /api/popular/categories', [{ id: 1, slug: 'cameras', title: 'Cameras' }])
  const close = vi.fn()
  const { user } = renderApp(<SearchPopup onClose={close} />)
  const cameras = await screen.findByRole('link', { name: 'Cameras' })
  expect(cameras).toHaveAttribute('href', '/category/cameras')
  await user.click(cameras)
  expect(close).toHaveBeenCalled()
})

it('finds nothing when the search fails', async () => {
  refuse('GET /api/products/search', 500, 'Broken')
  await search('sony')
  expect(await screen.findByText('No listing matches that.')).toBeVisible()
})
