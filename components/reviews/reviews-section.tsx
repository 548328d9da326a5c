import type { ComponentProps } from 'react'
import { ReviewList, REVIEWS_ID } from './review-list'
import { Score } from './score'

interface ReviewsSectionProps extends ComponentProps<typeof ReviewList> {
  of: ComponentProps<typeof Score>['of']
  className?: string
}

export function ReviewsSection({ of, className, ...list }: ReviewsSectionProps) {
  return (
    <section id={REVIEWS_ID} className={className}>
      <div className="mb-5 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-heading">Reviews</h2>
        <Score of={of} />
      </div>
      <ReviewList {...list} />
    </section>
  )
}
