import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { RATINGS, TOP_RATING } from '@/lib/reviews/reviews'

export function Stars({ rating }: { rating: number }) {
  return (
    <span role="img" aria-label={`${rating} out of ${TOP_RATING} stars`} className="inline-flex gap-0.5">
      {RATINGS.map((star) => (
        <Icon
          key={star}
          name="star"
          className={clsx('size-3.5 fill-current', star > rating && 'text-line')}
        />
      ))}
    </span>
  )
}
