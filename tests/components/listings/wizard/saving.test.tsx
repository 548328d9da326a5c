import { screen, within } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { LISTING_MESSAGES } from '@/lib/listings/messages'
import { COVER_ID } from '../../../support/listing-fixtures'
import { answer, PROFILE, refuse } from '../../../support/render-app'
import { CAMERA, renderStep, storedDraft } from './render-step'

const CREATE = 'POST /api/settings/listing/equipment/create'
const PUBLISH = 'POST /api/settings/listings/public'

const button = (name) => screen.getByRole('button', { name })
const findPopup = async () => within(await screen.findByRole('dialog', { name: 'Awesome!' }))

describe('saving a listing', () => {
  it('creates once on a double click, publishes, and clears the draft on closing', async () => {
    const created = answer(CREATE, { listing_id: 7 })
    const published = answer(PUBLISH, { errors: {} })
    const { user, router } = renderStep(8, { values: CAMERA })
    await user.dblClick(button('Save'))

    const popup = await findPopup()
    expect(popup.getByText(LISTING_MESSAGES.published)).toBeVisible()
    expect(popup.getByRole('link', { name: 'View listing' })).toHaveAttribute('href', '/equipment/7')
    expect(created).toEqual([{ ...CAMERA, photos: [COVER_ID], idempotency_key: expect.any(String) }])
    expect(published).toEqual([{ ids: [7] }])

    await user.click(popup.getByRole('button', { name: 'Add new listing' }))
    expect(router.replace).toHaveBeenCalledWith('/add-new')
    expect(storedDraft()).toBeNull()
  })

  it('reports a draft when publishing is refused, and still does after a reload', async () => {
    answer(CREATE, { listing_id: 7 })
    answer(PUBLISH, { errors: { 7: ['Brand is required'] } })
    const { user, unmount } = renderStep(8, { values: CAMERA })
    await user.click(button('Save'))
    await findPopup()
    unmount()

    renderStep(8)
    const popup = await findPopup()
    expect(popup.getByText(LISTING_MESSAGES.savedAsDraft)).toBeVisible()
    expect(popup.getByText('Brand is required')).toBeVisible()
    expect(popup.queryByRole('link')).toBeNull()
  })

  it('repeats its key when it tries again after a lost answer and a reload', async () => {
    const unanswered = refuse(CREATE, 504, 'Gateway timeout')
    answer(PUBLISH, { errors: {} })
    const first = renderStep(8, { values: CAMERA })
    await first.user.click(button('Save'))
    await screen.findByText(LISTING_MESSAGES.notSaved)
    first.unmount()

    const created = answer(CREATE, { listing_id: 8 })
    await renderStep(8).user.click(button('Save'))
    await findPopup()
    expect(created).toEqual(unanswered)
  })

  it('names the incorrect fields and goes to the first', async () => {
    const { user, router } = renderStep(8, { values: { ...CAMERA, price: 9, photos: [] } })
    await user.click(button('Save'))
    expect(await screen.findByText(/Incorrect fields: Price, Photos\./)).toBeVisible()
    expect(router.push).toHaveBeenCalledWith('/add-new/equipment/step-5?startValidation=true')
  })

  it('asks an unverified owner to verify, and lets them save a draft', async () => {
    answer('POST /api/verify/identity', { check: 'none', profile: { ...PROFILE, status: 1 } })
    const created = answer(CREATE, { listing_id: 7 })
    const { user } = renderStep(8, { values: CAMERA, status: 1 })
    await user.click(button('Save'))
    expect(await screen.findByText(/you need to verify your account/)).toBeVisible()
    expect(button('Verify identity')).toBeVisible()
    expect(created).toEqual([])

    await user.click(button('Save as draft'))
    expect((await findPopup()).getByText(LISTING_MESSAGES.savedAsDraft)).toBeVisible()
    expect(screen.queryByText(/you need to verify your account/)).toBeNull()
  })
})
