import { OrderSection } from '@/components/orders/order-section'
import { Stars } from '@/components/reviews/stars'
import { Quotation } from '@/components/ui/quotation'
import type { DetailedReview } from '@/lib/admin/subject-details'

export function ReviewCard({ review }: { review: DetailedReview }) {
  return (
    <OrderSection title="The review" aside={<Stars rating={review.rating} />}>
      {review.text ? (
        <Quotation text={review.text} />
      ) : (
        <p className="text-sm text-muted">It is a rating without words.</p>
      )}
    </OrderSection>
  )
}
