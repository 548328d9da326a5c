import { screen, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { answer } from '../../../support/render-app'
import { CAMERA, photo, renderStep, storedDraft } from './render-step'

const combobox = (name) => screen.getByRole('combobox', { name })

describe('the step forms', () => {
  it('suggest a model with its brand, and keep free text on Enter', async () => {
    answer('GET /api/gear/models', [{ brand: 'Canon', model: 'EOS R5' }])
    const { user } = renderStep(4)
    await user.type(combobox('Model'), 'r5 cage')
    await screen.findByRole('option', { name: 'Canon EOS R5' })
    await user.keyboard('{Enter}')
    expect(combobox('Model')).toHaveValue('r5 cage')

    await user.keyboard('{ArrowDown}{Enter}')
    expect(storedDraft().values).toMatchObject({ brand: 'Canon', model: 'EOS R5' })
  })

  it('say what similar listings ask', async () => {
    const guide = { basis: 'model', count: 5, low: 80, median: 100, high: 150 }
    answer('GET /api/settings/listing/price-guide', { guide })
    renderStep(5, { values: CAMERA })
    expect(await screen.findByText('Similar listings ask about $100 a day')).toBeVisible()
    expect(screen.getByText(/5 listings of the same model.*\$80 to \$150/)).toBeVisible()
  })

  it('fill the pickup details from the last listing, and leave them empty once cleared', async () => {
    const pickup = { location: CAMERA.location, pickup_address: '1 Smith St', pickup_hours: 'Evenings' }
    answer('GET /api/settings/listing/last-pickup', { pickup })
    const { user } = renderStep(7)
    await waitFor(() => expect(storedDraft()?.values).toMatchObject(pickup))
    const address = screen.getByRole('textbox', { name: /Pickup address/ })
    expect(address).toHaveAccessibleDescription('Filled in from your last listing.')

    await user.clear(address)
    expect(address).toHaveValue('')
  })

  it("renew a draft's photos on any step, and ask again for those that are gone", async () => {
    const renewals = answer('POST /api/settings/listing/photos/renew', { missing: ['a'] })
    renderStep(2, { values: { ...CAMERA, photos: [photo('a'), photo('b')] } })
    expect(await screen.findByText('1 photo in this draft expired')).toBeVisible()
    await waitFor(() => expect(storedDraft().values).toMatchObject({ ...CAMERA, photos: [photo('b')] }))
    expect(renewals).toEqual([{ ids: ['a', 'b'] }])
  })
})
