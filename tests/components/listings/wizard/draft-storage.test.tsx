import { fireEvent, screen, waitFor } from '@testing-library/react'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { clearDraft, readDraft } from '@/lib/listings/drafts/draft-storage'
import { CAMERA, renderStep, storedDraft } from './render-step'

const SLOT = { memberId: 1, type: 'equipment' }
const store = (text) => localStorage.setItem('listing-draft:1:equipment', text)

afterEach(() => {
  vi.restoreAllMocks()
  clearDraft(SLOT)
})

describe('stored drafts', () => {
  it('opens format 1, for its own member and type only', () => {
    store('{"version":1,"values":{"name":"Zoë’s kit","category_id":0},"currentPage":3}')
    expect(readDraft(SLOT)).toEqual({ values: { name: 'Zoë’s kit', category_id: 0 }, currentPage: 3 })
    expect(readDraft({ ...SLOT, memberId: 2 })).toBeNull()
    expect(readDraft({ ...SLOT, type: 'location' })).toBeNull()
  })

  it.each(['{"values":', 'null', '7', '{"values":"x"}'])('treats %s as no draft', (text) => {
    store(text)
    expect(readDraft(SLOT)).toBeNull()
  })

  it('drops only the damaged fields', () => {
    const values = { name: 'Tripod', kit: [null], photos: 'x', blocked_days: ['31/02/2027'], price: 20 }
    store(JSON.stringify({ version: 1, values, currentPage: 99 }))
    expect(readDraft(SLOT)).toEqual({ values: { name: 'Tripod', price: 20 }, currentPage: 1 })
  })

  it('carries on when the storage is full, and says so', async () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError')
    })
    const { user } = renderStep(2)
    await user.type(screen.getByRole('textbox', { name: 'Listing name' }), 'Tripod')
    expect(screen.getByText('This browser cannot store your draft')).toBeVisible()
    expect(storedDraft().values.name).toBe('Tripod')
  })
})

describe('two tabs on one draft', () => {
  function typeInOtherTab(values) {
    store(JSON.stringify({ version: 1, values, currentPage: 4 }))
    fireEvent(window, new StorageEvent('storage'))
  }

  it('follow each other, without an echo', async () => {
    const { user } = renderStep(2, { values: { name: 'Tripod' } })
    const name = screen.getByRole('textbox', { name: 'Listing name' })

    typeInOtherTab({ price: 40 })
    expect(name).toHaveValue('')
    expect(storedDraft().currentPage).toBe(4)

    await user.type(name, 'Slider')
    expect(storedDraft().values).toEqual({ name: 'Slider', price: 40 })
  })
})

describe('blocked dates', () => {
  it("start from today in the listing's suburb", async () => {
    renderStep(8, { values: { ...CAMERA, blocked_days: ['07/03/2027'] } })
    await waitFor(() => expect(screen.getByText('1 day blocked')).toBeVisible())
  })
})
