import { REVIEW_WINDOW_DAYS, TOP_RATING } from '@/lib/reviews/reviews'
import { routes } from '@/lib/routes/routes'
import type { Member } from '@/server/accounts'
import type { Notification } from '@/server/notifications'
import type { StoredReview } from './read-reviews'

const subjectsOrderPath = ({ authorRole, orderId }: StoredReview) =>
  routes.order(authorRole === 'renter' ? 'owner' : 'renter', orderId)

/** It gives away nothing of the review. */
export const waitingReviewMail = (review: StoredReview, author: Member): Notification => ({
  topic: 'reviews',
  sms: `${author.firstName} has reviewed your rental. Write yours to see it.`,
  subject: `${author.firstName} has reviewed your rental`,
  paragraphs: [
    `Write yours, and you will both see each other’s. Otherwise theirs is published ${REVIEW_WINDOW_DAYS} days after the rental was completed, and reviews close.`,
  ],
  action: { label: 'Write your review', path: subjectsOrderPath(review) },
})

export const publishedReviewMail = (review: StoredReview, author: Member): Notification => ({
  topic: 'reviews',
  sms: `${author.firstName} gave you ${review.rating} out of ${TOP_RATING} stars.`,
  subject: `${author.firstName}’s review of you is published`,
  paragraphs: [
    `${author.firstName} gave you ${review.rating} out of ${TOP_RATING} stars. The review is now on your profile.`,
  ],
  quote: review.text ? { author: author.firstName, text: review.text } : undefined,
  action: { label: 'Read the review', path: subjectsOrderPath(review) },
})
