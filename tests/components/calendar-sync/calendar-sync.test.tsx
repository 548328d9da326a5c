import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { EditSourceDialog } from '@/components/calendar-sync/edit-source-dialog'
import { answer, PROFILE, renderApp } from '../../support/render-app'

it('editing a calendar shows the listings that it blocks, however many others there are', async () => {
  const listings = Array.from({ length: 60 }, (_, id) => ({ id, name: `Stand ${id}` }))
  const source = { id: 7, name: 'Shoots', all_listings: false, listing_ids: [59] }
  const saved = answer('PATCH /api/settings/calendar/sources/7', {
    feed_url: null,
    sources: [],
    listings,
    time_zones: ['Australia/Melbourne'],
    clash_count: 0,
  })
  const { user } = renderApp(<EditSourceDialog {...{ source, listings }} onClose={() => {}} />, {
    profile: PROFILE,
  })
  const save = () => user.click(screen.getByText('Save'))

  await user.click(screen.getByLabelText('Stand 59'))
  await save()
  expect(screen.getByLabelText(/^All my listings/)).toHaveFocus()

  await user.click(screen.getByLabelText('Stand 3'))
  await save()
  await expect.poll(() => saved).toEqual([{ name: 'Shoots', all_listings: false, listing_ids: [3] }])
})
