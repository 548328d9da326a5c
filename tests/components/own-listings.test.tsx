import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { OwnListings } from '@/components/own-listings/own-listings'
import { answer, PROFILE, renderApp } from '../support/render-app'

const listing = (id, name, rest) => ({
  id,
  name,
  slug: `slug-${id}`,
  type: 'equipment',
  status: 'draft',
  price: 50,
  photo: null,
  suburb: 'Darwin',
  problems: [],
  ...rest,
})

function renderListings(items) {
  const meta = { current_page: 1, last_page: 1, total: items.length }
  return renderApp(<OwnListings items={items} meta={meta} currency="aud" />, { profile: PROFILE })
}

describe('an owner’s listings', () => {
  it('invites an owner without any to add one', () => {
    renderListings([])
    expect(screen.getByRole('link', { name: 'Add new listing' })).toHaveAttribute('href', '/add-new')
  })

  it('links a live one, publishes a complete draft, and says what another lacks', async () => {
    const published = answer('POST /api/settings/listings/public', { errors: {} })
    const { user, router } = renderListings([
      listing(1, 'Camera', { status: 'public' }),
      listing(2, 'Lens'),
      listing(3, 'Light', { problems: ['Brand is required'] }),
    ])
    expect(screen.getByRole('link', { name: 'View Camera' })).toHaveAttribute('href', '/equipment/slug-1')
    expect(screen.getByText('Brand is required')).toBeVisible()
    expect(screen.queryByRole('button', { name: 'Publish Light' })).toBeNull()

    await user.click(screen.getByRole('button', { name: 'Publish Lens' }))
    await waitFor(() => expect(router.refresh).toHaveBeenCalled())
    expect(published).toEqual([{ ids: [2] }])
  })
})
