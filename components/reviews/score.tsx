import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { formatScore, TOP_RATING } from '@/lib/reviews/reviews'
import { countOf } from '@/lib/text/count-of'

interface ScoreProps {
  of: { review_rate: number; reviews_count: number }
  /** "(12)" in place of "12 reviews", where room is short. */
  compact?: boolean
  className?: string
}

/** Shows nothing until there is a review. */
export function Score({ of: { review_rate, reviews_count }, compact = false, className }: ScoreProps) {
  if (reviews_count === 0) return null
  const score = formatScore(review_rate)
  const reviews = countOf(reviews_count, 'review')
  return (
    <span
      role="img"
      aria-label={`Rated ${score} out of ${TOP_RATING} from ${reviews}`}
      className={clsx('inline-flex items-center gap-1 whitespace-nowrap', className)}
    >
      <Icon name="star" className="size-[1em] fill-current text-ink" />
      <span className="font-semibold text-ink">{score}</span>
      <span className="text-muted">{compact ? `(${reviews_count})` : `· ${reviews}`}</span>
    </span>
  )
}
