import { z } from 'zod'
import { REVIEW_WINDOW_DAYS, TOP_RATING } from '@/lib/reviews/reviews'
import { LIMITS } from '@/lib/site/limits'
import type { ContractTable } from '../contract'
import { countInQuery, id, instant, line, paragraphs } from '../fields'
import { publicMember } from './accounts'
import { listingKey } from './listings'
import { orderParams } from './orders-parts'

const RATING_MESSAGE = `Choose a rating from 1 to ${TOP_RATING} stars`

const review = z.object({
  id,
  rating: z.int(),
  text: z.string(),
  author: publicMember.pick({ slug: true, name: true, avatar: true }),
  author_role: z.enum(['renter', 'owner']),
  created_at: instant,
})

const orderReviews = z.object({
  is_open: z.boolean().describe('The order is Completed and the time is not up'),
  closes_at: instant.nullable().describe('Null until the order is Completed'),
  mine: review.nullable(),
  theirs: review.nullable().describe('Null until it is published'),
  is_theirs_written: z.boolean(),
  takedown_reason: z
    .string()
    .optional()
    .describe("Present while the operator has the caller's review taken down"),
  is_theirs_taken_down: z.literal(true).optional(),
})

const newReview = z.object({
  rating: z.int(RATING_MESSAGE).min(1, RATING_MESSAGE).max(TOP_RATING, RATING_MESSAGE),
  text: paragraphs(LIMITS.reviewLength).default(''),
})

export type Review = z.output<typeof review>
export type OrderReviewState = z.output<typeof orderReviews>
export type NewReview = z.output<typeof newReview>

const paging = z.object({ page: countInQuery })

export const reviewContracts = {
  'GET /api/orders/{orderId}/review': {
    summary: "An order's reviews, as far as the caller may see them",
    access: 'member',
    params: orderParams,
    data: orderReviews,
  },
  'POST /api/orders/{orderId}/review': {
    summary: `Review the other party, once, within ${REVIEW_WINDOW_DAYS} days of completion. It stays hidden until both are in or the time is up`,
    access: 'member',
    params: orderParams,
    body: newReview,
    data: orderReviews,
  },
  'GET /api/profiles/{slug}/reviews': {
    summary: 'The published reviews of a member, as owner and as renter, newest first',
    access: 'public',
    params: z.object({ slug: line(200) }),
    query: paging,
    paged: review,
  },
  'GET /api/products/{key}/reviews': {
    summary: "The published reviews by a listing's renters, newest first",
    access: 'public',
    params: listingKey,
    query: paging,
    paged: review,
  },
} satisfies ContractTable
