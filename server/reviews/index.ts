export { listListingReviews, listMemberReviews } from './list-reviews'
export { showOrderReviews } from './order-reviews'
export { reviewDeadline } from './review-deadline'
export { writeReview } from './write-review'
