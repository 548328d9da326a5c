import type { ReactNode } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import type { Review } from '@/lib/api/contracts/reviews'
import { todayIn } from '@/lib/calendar/day'
import { monthName, yearOf } from '@/lib/calendar/names'
import { routes } from '@/lib/routes/routes'
import { Stars } from './stars'

export function ReviewItem({ review, action }: { review: Review; action?: ReactNode }) {
  const { author } = review
  const day = todayIn('UTC', new Date(review.created_at))
  return (
    <article className="min-w-0">
      <header className="flex items-center gap-3">
        <Avatar name={author.name} src={author.avatar} />
        <div className="min-w-0">
          <AppLink href={routes.user(author.slug)} className="block truncate font-semibold hover:underline">
            {author.name}
          </AppLink>
          <p className="flex flex-wrap items-center gap-x-2 text-xs xs:text-sm">
            <Stars rating={review.rating} />
            <span className="text-muted max-sm:text-xs">
              {review.author_role === 'renter' ? 'Renter' : 'Owner'} · {monthName(day)} {yearOf(day)}
            </span>
          </p>
        </div>
        {action}
      </header>
      {review.text && (
        <p className="mt-3 leading-relaxed wrap-anywhere whitespace-pre-line text-ink-soft">{review.text}</p>
      )}
    </article>
  )
}
