import { screen } from '@testing-library/react'
import { expect, it } from 'vitest'
import { metadata } from '@/app/(wizard)/add-new/layout'
import { TypeChoice } from '@/components/listings/wizard/type-choice'
import { LISTING_ALERT_MS, LISTING_MESSAGES } from '@/lib/listings/messages'
import { PROFILE, renderApp } from '../../../support/render-app'
import { renderStep } from './render-step'

const TITLES = {
  equipment: [
    'What is your listing?',
    'What type of equipment do you have?',
    'Info about your equipment',
    'What is the daily rental price?',
    'Upload photos of your equipment',
    'Suburb to collect & return this listing',
    'Set blocked dates',
  ],
  location: [
    'What is your listing?',
    'What type of location do you have?',
    'Info about your space',
    'What features are available?',
    'What is the daily rental price?',
    'Upload photos of your space',
    'Where is your space located?',
    'Set blocked dates',
  ],
}

const STEPS = Object.entries(TITLES).flatMap(([type, titles]) =>
  titles.map((title, index) => ({ type, title, page: index + 1, total: titles.length })),
)

it('opens by asking what is for rent', () => {
  renderApp(<TypeChoice memberId={PROFILE.id} />, { profile: PROFILE })
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('What do you want to rent out?')
})

it('offers help with the step that is open', async () => {
  await renderStep(2).user.click(screen.getByRole('button', { name: 'Help' }))
  expect(screen.getByRole('dialog', { name: 'Help' })).toHaveAccessibleDescription('What is your listing?')
})

it('is kept out of search engines', () => {
  expect(metadata.robots).toEqual({ index: false })
})

it.each(STEPS)('$type page $page is titled $title', async ({ type, title, page, total }) => {
  const { user, router } = renderStep(page + 1, { type })
  expect(screen.getByText(title, { selector: 'h1' })).toBeVisible()
  expect(screen.getByText(`Step ${page}/${total}`)).toBeVisible()
  expect(screen.getByText(page === total ? 'Save' : 'Next step')).toBeVisible()
  expect(screen.queryAllByText('Save as draft')).toHaveLength(page === 1 ? 0 : 1)

  await user.click(screen.getByText('Previous'))
  expect(router.push).toHaveBeenCalledWith(page === 1 ? '/add-new' : `/add-new/${type}/step-${page}`)
})

it('keeps the agreed wording, which other tests know only by name, and shows a refusal for six seconds', () => {
  expect(LISTING_ALERT_MS).toBe(6000)
  expect(LISTING_MESSAGES).toMatchObject({
    verifyToPublish:
      'To keep your listing active, you need to verify your account.\nYou can still save the listing as a draft',
    activeIncomplete:
      'The listing is active. You must fill in the required fields, or first transfer the listing to the draft.',
    savedAsDraft:
      'Your listing has now been moved to draft. Go to the listings to make it available for rent.',
    published:
      'Your listing is now live for others to rent. We will send you an email / SMS when you have a request.',
  })
})
