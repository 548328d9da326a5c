import { screen, waitFor, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { OwnListings } from '@/components/listings/own/own-listings'
import { AlertHost } from '@/components/shell/alert-host'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'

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

function renderListings(items, filters = {}) {
  const meta = { current_page: 1, last_page: 1, total: items.length }
  const ownerDays = { today: '2027-03-08', holidayModeDays: [] }
  return renderApp(
    <>
      <OwnListings items={items} meta={meta} query={{ page: 1, ...filters }} ownerDays={ownerDays} />
      <AlertHost />
    </>,
    { profile: PROFILE },
  )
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
    expect(screen.getByRole('link', { name: 'Edit Camera' })).toHaveAttribute(
      'href',
      '/listings/edit/equipments/1',
    )
    expect(screen.getByText(/Brand is required/)).toBeVisible()
    expect(screen.queryByRole('button', { name: 'Publish Light' })).toBeNull()

    await user.click(screen.getByRole('button', { name: 'Publish Lens' }))
    await waitFor(() => expect(router.refresh).toHaveBeenCalled())
    expect(published).toEqual([{ ids: [2] }])
  })

  it('keeps the search when the status changes, and says when nothing matches', () => {
    renderListings([], { search: 'røde' })
    expect(screen.getByRole('link', { name: 'Drafts' })).toHaveAttribute(
      'href',
      '/listings?search=r%C3%B8de&status=draft',
    )
    expect(screen.getByRole('heading', { name: 'No listings match' })).toBeVisible()
  })

  it('publishes the selected drafts and names those that are not ready', async () => {
    const published = answer('POST /api/settings/listings/public', { errors: { 3: ['Brand is required'] } })
    const { user } = renderListings([
      listing(1, 'Camera', { status: 'public' }),
      listing(2, 'Lens'),
      listing(3, 'Light'),
    ])
    await user.click(screen.getByRole('checkbox', { name: 'Select all on this page' }))
    await user.click(screen.getByRole('button', { name: 'Publish' }))

    expect(await screen.findByRole('alert')).toHaveTextContent(
      '1 published, 1 not readyLight: Brand is required',
    )
    expect(published).toEqual([{ ids: [2, 3] }])
  })

  it('closes its menu on Tab', async () => {
    const { user } = renderListings([listing(1, 'Camera')])
    await user.click(screen.getByRole('button', { name: 'More for Camera' }))
    await user.tab()
    expect(screen.queryByRole('menu')).toBeNull()
    await waitFor(() => expect(screen.getByRole('button', { name: 'More for Camera' })).toHaveFocus())
  })

  it('asks before deleting, and passes on a refusal', async () => {
    const sent = refuse('DELETE /api/settings/listings/1', 409, 'This listing has open orders')
    const { user } = renderListings([listing(1, 'Camera')])
    await user.click(screen.getByRole('button', { name: 'More for Camera' }))
    await user.click(screen.getByRole('menuitem', { name: 'Delete' }))
    expect(sent).toEqual([])
    expect(within(screen.getByRole('dialog')).getByText('Camera')).toBeVisible()

    await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Delete listing' }))
    expect(await screen.findByText('This listing has open orders')).toBeVisible()
    await waitFor(() => expect(screen.getByRole('button', { name: 'More for Camera' })).toHaveFocus())
  })
})
