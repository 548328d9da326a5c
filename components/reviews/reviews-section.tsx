import type { ComponentProps } from 'react'
import { Badge } from '@/components/ui/badge'
import { ReviewList, REVIEWS_ID } from './review-list'
import { Score } from './score'

interface ReviewsSectionProps extends ComponentProps<typeof ReviewList> {
  of: ComponentProps<typeof Score>['of']
  isFictional?: boolean
  className?: string
}

export function ReviewsSection({ of, isFictional, className, ...list }: ReviewsSectionProps) {
  return (
    <section id={REVIEWS_ID} className={className}>
      <div className="mb-5 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-heading">Reviews</h2>
        <Score of={of} />
      </div>
      {isFictional && list.reviews.items.length > 0 && (
        <Badge tone="warning" icon="test-tube-01" className="-mt-2 mb-5">
          Fictional demo reviews
        </Badge>
      )}
      <ReviewList {...list} />
    </section>
  )
}
