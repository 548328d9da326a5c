'use client'

import { Card } from '@/components/ui/card'
import { FocusCatcher } from '@/components/ui/focus-catcher'
import { Notice } from '@/components/ui/notice'
import { RetryNotice } from '@/components/ui/retry-notice'
import { Skeleton } from '@/components/ui/skeleton'
import { useOrderReviews } from '@/hooks/reviews/use-order-reviews'
import type { Order } from '@/lib/api/contracts/orders'
import type { OrderReviewState } from '@/lib/api/contracts/reviews'
import { formatDeadline, otherParty } from '@/lib/orders/wording'
import { ReviewForm } from './review-form'
import { ReviewItem } from './review-item'

const PROMPTS = {
  renter: 'Was it as described? How were the pickup and the return?',
  owner: 'Did they look after it, keep in touch and finish on time?',
}

/** Shows nothing until the order is Completed. */
export function OrderReviews({ order }: { order: Order }) {
  if (order.status !== 'Completed') return null
  return (
    <Card as="section" aria-labelledby="reviews-heading" className="space-y-5">
      <h2 id="reviews-heading" className="text-subheading">
        Reviews
      </h2>
      <Reviews order={order} />
    </Card>
  )
}

function Reviews({ order }: { order: Order }) {
  const { data: state, isError, refetch } = useOrderReviews(order.order_id)
  if (!state && !isError) return <Skeleton className="h-40" />
  if (!state) return <RetryNotice onRetry={refetch}>The reviews could not be loaded.</RetryNotice>

  const explanation = explain(order, state)
  return (
    <FocusCatcher change={Boolean(state.mine)} className="space-y-5">
      {explanation && <Notice>{explanation}</Notice>}
      {state.is_open && !state.mine && <ReviewForm orderId={order.order_id} prompt={PROMPTS[order.role]} />}
      {state.theirs && <ReviewItem review={state.theirs} />}
      {state.mine && <ReviewItem review={state.mine} />}
      {state.takedown_reason && (
        <Notice tone="warning" title="Our team took your review down" className="wrap-anywhere">
          {state.takedown_reason}
        </Notice>
      )}
    </FocusCatcher>
  )
}

function explain(order: Order, state: OrderReviewState) {
  const { name } = otherParty(order)
  const closes = state.closes_at && formatDeadline(order, state.closes_at)

  if (state.is_theirs_taken_down) return `Our team took ${name}’s review down.`
  if (state.takedown_reason) return null
  if (!state.is_open) {
    if (!state.mine) return 'The time for reviews has passed.'
    return state.theirs ? null : `Your review is public. ${name} did not write one.`
  }
  if (state.mine) {
    return state.theirs
      ? null
      : `Thank you. Your review stays hidden until ${name} writes theirs, or until ${closes}.`
  }
  return state.is_theirs_written
    ? `${name} has written a review. Write yours by ${closes}, and you will both see each other’s.`
    : `Write yours by ${closes}. Neither review is shown until both are in or that time is up.`
}
