import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import type { PublicMember } from '@/lib/api/contracts/accounts'
import { formatAcceptance, formatScore } from '@/lib/reviews/reviews'
import { countOf } from '@/lib/text/count-of'
import { groupDigits } from '@/lib/text/group-digits'

/** A member's score and record as an owner. */
export function MemberFigures({ member, className }: { member: PublicMember; className?: string }) {
  const { review_rate: score, reviews_count: reviews } = member
  const figures = [
    reviews > 0
      ? { label: countOf(reviews, 'review'), value: formatScore(score), hasStar: true }
      : { label: 'Reviews', value: '0' },
    { label: 'Acceptance rate', value: formatAcceptance(member.acceptance_rate) },
    { label: 'Cancelled as owner', value: groupDigits(member.cancellations_count) },
  ]

  return (
    <dl className={clsx('grid grid-cols-3 divide-x text-center', className)}>
      {figures.map(({ label, value, hasStar }) => (
        <div key={label} className="flex flex-col-reverse justify-end gap-0.5 px-2">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="flex items-center justify-center gap-1 text-subheading">
            {hasStar && <Icon name="star" className="size-4 fill-current" />}
            {value}
          </dd>
        </div>
      ))}
    </dl>
  )
}
