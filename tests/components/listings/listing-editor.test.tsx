import { screen, waitFor, within } from '@testing-library/react'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { EditsPreview } from '@/components/listings/editor/edits-preview'
import { EditsProvider } from '@/components/listings/editor/edits-provider'
import { ListingEditor } from '@/components/listings/editor/listing-editor'
import { AlertHost } from '@/components/shell/alert-host'
import { LISTING_MESSAGES } from '@/lib/listings/messages'
import { COVER_ID } from '../../support/listing-fixtures'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { CAMERA, CATEGORIES } from './wizard/render-step'

const UPDATE = 'POST /api/settings/listing/equipment/update'
const READ = 'GET /api/settings/listings/7'

const saved = (fields = {}, rest = {}) => ({
  id: 7,
  slug: 'sony-7',
  type: 'equipment',
  status: 'public',
  version: 2,
  today: '08/03/2027',
  fields: { ...CAMERA, ...fields },
  clashes: [],
  ...rest,
})

const renderEditor = (listing = saved(), { view = <ListingEditor />, tab = 'title' } = {}) =>
  renderApp(
    <EditsProvider listing={listing} categories={CATEGORIES}>
      {view}
      <AlertHost />
    </EditsProvider>,
    { profile: PROFILE, path: `/listings/edit/equipments/7?tab=${tab}` },
  )

const button = (name) => screen.getByRole('button', { name })
const title = () => screen.getByRole('textbox', { name: 'Listing name' })

beforeEach(() => {
  sessionStorage.clear()
  Element.prototype.scrollIntoView = vi.fn()
})

describe('editing a listing', () => {
  it('keeps unsaved changes through a reload, until they are saved', async () => {
    const first = renderEditor()
    await first.user.type(title(), ' kit')
    first.unmount()

    const sent = answer(UPDATE, saved({ name: 'Sony A7 IV kit' }, { version: 3 }))
    const { user } = renderEditor()
    expect(title()).toHaveValue('Sony A7 IV kit')
    await user.click(button('Save'))
    await screen.findByText(LISTING_MESSAGES.updated)
    expect(sent).toEqual([{ ...CAMERA, name: 'Sony A7 IV kit', photos: [COVER_ID], id: 7, version: 2 }])
    expect(screen.queryByText('Unsaved changes')).toBeNull()
    expect(sessionStorage).toHaveLength(0)
  })

  it('asks for a photo when the last is removed, and lets an active listing go only to draft', async () => {
    const { user } = renderEditor(saved(), { tab: 'photos' })
    await user.click(button(/^Remove/))
    expect(await screen.findByText('At least one photo is required')).toBeVisible()

    await user.click(screen.getByRole('tab', { name: 'Title' }))
    await user.click(button('Save'))
    expect(await screen.findByText(/The listing is active\. You must fill in/)).toBeVisible()
    expect(screen.getByRole('tab', { selected: true })).toHaveAccessibleName(/Photos.*has errors/)

    const sent = answer(UPDATE, saved({ photos: [] }, { status: 'draft', version: 3 }))
    await user.click(button('Move to draft'))
    await screen.findByText(LISTING_MESSAGES.savedAsDraft)
    expect(sent).toMatchObject([{ status: 'draft' }])
  })

  it('shows the orders that a change clashes with', () => {
    const clash = {
      order_id: 'a',
      listing_id: 7,
      listing_name: 'Sony',
      start_date: '10/03/2027',
      end_date: '12/03/2027',
      reason: 'quantity',
    }
    renderEditor(saved({}, { clashes: [clash] }))
    expect(screen.getByText(/more units are booked than you list/)).toBeVisible()
  })

  it('previews no type of studio that was never chosen', () => {
    renderEditor(saved({ category_id: null }, { type: 'location', status: 'draft' }), {
      view: <EditsPreview />,
    })
    expect(screen.getByText('Type').nextElementSibling).toHaveTextContent('Not given yet')
  })

  it('previews no condition that was never chosen', () => {
    renderEditor(saved({ condition: null }, { status: 'draft' }), { view: <EditsPreview /> })
    expect(screen.getByText('Condition').nextElementSibling).toHaveTextContent('Not given yet')
  })
})

describe('saving over a newer version', () => {
  async function loseTo(rival) {
    const sent = refuse(UPDATE, 409, LISTING_MESSAGES.changedElsewhere)
    answer(READ, rival)
    const { user } = renderEditor()
    await user.type(title(), ' kit')
    await user.click(button('Save'))
    return { user, sent }
  }

  it('shows what differs, and saves my changes without undoing the others', async () => {
    const { user } = await loseTo(saved({ name: 'Their name', price: 80 }, { version: 5, status: 'draft' }))
    const dialog = within(await screen.findByRole('dialog'))
    expect(dialog.getByRole('row', { name: /Sony A7 IV kit Their name/ })).toBeVisible()
    expect(dialog.queryByRole('row', { name: /Price/ })).toBeNull()

    const sent = answer(UPDATE, saved({ name: 'Sony A7 IV kit', price: 80 }, { version: 6, status: 'draft' }))
    await user.click(button('Save mine'))
    await screen.findByText(LISTING_MESSAGES.updated)
    expect(sent).toMatchObject([{ name: 'Sony A7 IV kit', price: 80, version: 5 }])
    expect(sent[0]).not.toHaveProperty('status')
    expect(screen.queryByText('Unsaved changes')).toBeNull()
  })

  it('takes the other on request', async () => {
    const { user } = await loseTo(saved({ name: 'Their name' }, { version: 5 }))
    await user.click(await screen.findByRole('button', { name: 'Use the other' }))
    expect(title()).toHaveValue('Their name')
    expect(screen.queryByText('Unsaved changes')).toBeNull()
  })

  it('does not ask, or publish again, when the listing was only unpublished', async () => {
    const { sent } = await loseTo(saved({}, { version: 5, status: 'draft' }))
    await waitFor(() => expect(sent.map(({ version }) => version)).toEqual([2, 5]))
    expect(sent[1]).not.toHaveProperty('status')
  })
})
