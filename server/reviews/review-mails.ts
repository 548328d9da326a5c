import { REVIEW_WINDOW_DAYS, TOP_RATING } from '@/lib/reviews'
import { routes } from '@/lib/routes'
import type { Member } from '@/server/accounts'
import type { Config } from '@/server/platform/config/read-config'
import type { MailContent } from '@/server/platform/mail/compose-mail'
import type { StoredReview } from './read-reviews'

const subjectsOrderPath = ({ authorRole, orderId }: StoredReview) =>
  routes.order(authorRole === 'renter' ? 'owner' : 'renter', orderId)

/** It gives away nothing of the review. */
export const waitingReviewMail = (
  { siteUrl }: Config,
  review: StoredReview,
  author: Member,
): MailContent => ({
  subject: `${author.firstName} has reviewed your rental`,
  paragraphs: [
    `Write yours, and you will both see each other’s. Otherwise theirs is published ${REVIEW_WINDOW_DAYS} days after the rental was completed, and reviews close.`,
  ],
  action: { label: 'Write your review', url: siteUrl + subjectsOrderPath(review) },
})

export const publishedReviewMail = (
  { siteUrl }: Config,
  review: StoredReview,
  author: Member,
): MailContent => ({
  subject: `${author.firstName}’s review of you is published`,
  paragraphs: [
    `${author.firstName} gave you ${review.rating} out of ${TOP_RATING} stars. The review is now on your profile.`,
    ...(review.text ? [`“${review.text}”`] : []),
  ],
  action: { label: 'Read the review', url: siteUrl + subjectsOrderPath(review) },
})
