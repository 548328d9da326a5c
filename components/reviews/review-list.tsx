import { Pagination } from '@/components/ui/pagination'
import { ReportLink } from '@/components/ui/report-link'
import { TextLink } from '@/components/ui/text-link'
import type { Review } from '@/lib/api/contracts/reviews'
import type { Page } from '@/lib/api/envelope'
import { ReviewItem } from './review-item'

export const REVIEWS_ID = 'reviews'

interface ReviewListProps {
  reviews: Page<Review>
  /** The page that the list is on, with any query of its own. */
  path: string
}

export function ReviewList({ reviews: { items, meta }, path }: ReviewListProps) {
  const hrefFor = (page: number) => `${path}${path.includes('?') ? '&' : '?'}reviews=${page}#${REVIEWS_ID}`

  if (meta.total === 0) {
    return <p className="text-muted">No reviews yet. Only a completed rental can be reviewed.</p>
  }
  if (items.length === 0) return <TextLink href={hrefFor(1)}>Show the latest reviews</TextLink>
  return (
    <>
      <div className="grid grid-cols-1 gap-x-10 gap-y-8 md:grid-cols-2">
        {items.map((review) => (
          <ReviewItem
            key={review.id}
            review={review}
            action={
              <ReportLink
                subject="review"
                id={review.id}
                label={`Report the review by ${review.author.name}`}
                className="ml-auto"
              />
            }
          />
        ))}
      </div>
      <Pagination meta={meta} hrefFor={hrefFor} className="mt-8" />
    </>
  )
}
