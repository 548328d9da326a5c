import { screen } from '@testing-library/react'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { clearDraft, readDraft } from '@/lib/listing/draft-storage'
import { renderStep, storedDraft } from './render-step'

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
