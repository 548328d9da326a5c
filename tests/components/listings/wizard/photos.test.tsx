import { screen, waitFor } from '@testing-library/react'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { ApiError } from '@/lib/api/api-error'
import { uploadPhoto } from '@/lib/api/upload'
import { LIMITS } from '@/lib/site/limits'
import { photo, renderStep, storedDraft } from './render-step'

// jsdom's files cannot cross into the mocked network, and the tests decide which upload ends first.
vi.mock('@/lib/api/upload')

const file = (name) => new File(['pixels'], name, { type: name.endsWith('.jpg') ? 'image/jpeg' : '' })
const button = (name) => screen.getByRole('button', { name })
const picker = () => screen.getByLabelText('Choose photos')
const expectPhotos = (ids) =>
  waitFor(() => expect(storedDraft().values.photos?.map(({ id }) => id)).toEqual(ids))

let requests
beforeEach(() => {
  requests = {}
  vi.mocked(uploadPhoto).mockImplementation(
    (_, { name }) => new Promise((resolve, reject) => (requests[name] = { resolve, reject })),
  )
})

describe('the photos step', () => {
  it('waits for uploads, keeps the order picked, and lets a failure be retried', async () => {
    const { user } = renderStep(6)
    await user.upload(picker(), [file('a.jpg'), file('b.jpg'), file('c.heic')])
    expect(button('Loading')).toBeDisabled()
    expect(screen.getByRole('progressbar', { name: 'Uploading b.jpg' })).toBeVisible()

    requests['c.heic'].resolve(photo('c'))
    requests['b.jpg'].reject(new ApiError(0, 'Offline'))
    requests['a.jpg'].resolve(photo('a'))
    await expectPhotos(['a', 'c'])
    expect(screen.getByRole('alert')).toHaveTextContent(/b\.jpg.*did not finish/)
    expect(button('Next step')).toBeEnabled()

    await user.click(button('Retry b.jpg'))
    requests['b.jpg'].resolve(photo('b'))
    await expectPhotos(['a', 'b', 'c'])
  })

  it('offers no retry of a file that the server cannot use', async () => {
    const { user } = renderStep(6)
    await user.upload(picker(), [file('logo.jpg')])
    requests['logo.jpg'].reject(new ApiError(422, 'logo.jpg is an SVG drawing'))
    expect(await screen.findByRole('alert')).toHaveTextContent(/^logo\.jpg is an SVG drawing$/)
    expect(screen.queryByRole('button', { name: /Retry/ })).toBeNull()
  })

  it('refuses an oversized file and a 21st photo without sending them', async () => {
    const photos = Array.from({ length: 19 }, (_, index) => photo(`p${index}`))
    const huge = Object.defineProperty(file('huge.jpg'), 'size', { value: LIMITS.photoBytes + 1 })
    const { user } = renderStep(6, { values: { photos } })
    await user.upload(picker(), [huge, file('last.jpg'), file('extra.jpg')])

    expect(Object.keys(requests)).toEqual(['last.jpg'])
    expect(screen.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
      'huge.jpgIt is larger than the limit of 40 MB.',
      'extra.jpgA listing can have at most 20 photos.',
    ])
  })

  it('stays, and asks for a photo, when the last one is removed', async () => {
    const { user, router } = renderStep(6, { values: { photos: [photo('a')] } })
    await user.click(button('Remove photo 1'))
    await user.click(button('Next step'))
    expect(await screen.findByText('At least one photo is required')).toBeVisible()
    expect(router.push).not.toHaveBeenCalled()
  })

  it('offers no reordering of a single photo', () => {
    renderStep(6, { values: { photos: [photo('a')] } })
    expect(button('Remove photo 1')).toBeVisible()
    expect(screen.queryByRole('button', { name: /^(Move|Make) photo/ })).toBeNull()
  })

  it('reorders and chooses the cover by keyboard', async () => {
    const { user } = renderStep(6, { values: { photos: ['a', 'b', 'c'].map(photo) } })
    button('Move photo 1 later').focus()
    await user.keyboard('{Enter}{Enter}')
    await expectPhotos(['b', 'c', 'a'])

    await user.click(button('Make photo 2 the cover'))
    await expectPhotos(['c', 'b', 'a'])
  })
})
