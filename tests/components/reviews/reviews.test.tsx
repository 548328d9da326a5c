import { screen } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import { OrderReviews } from '@/components/reviews/order-reviews'
import { Score } from '@/components/reviews/score'
import { answer, PROFILE, refuse, renderApp } from '../../support/render-app'
import { order, RENTAL_ID } from '../../support/rental-fixtures'

const PATH = `/api/orders/${RENTAL_ID}/review`
const OPEN = {
  is_open: true,
  closes_at: '2027-03-27T01:00:00.000Z',
  mine: null,
  theirs: null,
  is_theirs_written: false,
}

const review = (name, rating, text) => ({
  id: rating,
  rating,
  text,
  author: { slug: 'member-1', name, avatar: null },
  author_role: 'renter',
  created_at: '2027-03-14T00:00:00.000Z',
})

function openReviews(state) {
  answer(`GET ${PATH}`, { ...OPEN, ...state })
  return renderApp(<OrderReviews order={order({ status: 'Completed' })} />, { profile: PROFILE })
}

const send = async (user) => user.click(await screen.findByRole('button', { name: 'Send review' }))

describe('an order’s reviews', () => {
  it('asks for a rating, sends the review and then waits for the other party', async () => {
    const { user } = openReviews()
    const sent = answer(`POST ${PATH}`, { ...OPEN, mine: review('Zoë N.', 4, 'Spotless') })
    await send(user)
    expect(screen.getByRole('alert')).toHaveTextContent('Choose a rating')

    await user.click(screen.getByRole('radio', { name: '4 stars' }))
    await user.type(screen.getByLabelText('Your review'), 'Spotless')
    await send(user)
    expect(
      await screen.findByText(/hidden until Mia T\. writes theirs, or until Sat 27 Mar 2027, 12:00 pm/),
    ).toBeVisible()
    expect(sent).toEqual([{ rating: 4, text: 'Spotless' }])
  })

  it('keeps the words when sending fails', async () => {
    const { user } = openReviews()
    refuse(`POST ${PATH}`, 500, 'Broken')
    await user.click(await screen.findByRole('radio', { name: '5 stars' }))
    await user.type(screen.getByLabelText('Your review'), 'Spotless')
    await send(user)
    expect(await screen.findByRole('alert')).toHaveTextContent('Server error')
    expect(screen.getByLabelText('Your review')).toHaveValue('Spotless')
  })

  it('shows both once published, as text', async () => {
    openReviews({ mine: review('Zoë N.', 4, 'Spotless'), theirs: review('Mia T.', 5, '<b>Careful</b>') })
    expect(await screen.findByText('<b>Careful</b>')).toBeVisible()
    expect(screen.getByRole('img', { name: '4 out of 5 stars' })).toBeVisible()
    expect(screen.queryByRole('radiogroup')).toBeNull()
  })

  it('offers no form when the time is up', async () => {
    openReviews({ is_open: false })
    expect(await screen.findByText('The time for reviews has passed.')).toBeVisible()
    expect(screen.queryByRole('radiogroup')).toBeNull()
  })
})

describe('a score', () => {
  it('has one decimal, and is absent without reviews', () => {
    const { rerender } = renderApp(<Score of={{ review_rate: 5, reviews_count: 1 }} />)
    expect(screen.getByRole('img', { name: 'Rated 5.0 out of 5 from 1 review' })).toBeVisible()
    rerender(<Score of={{ review_rate: 0, reviews_count: 0 }} />)
    expect(screen.queryByRole('img')).toBeNull()
  })
})
