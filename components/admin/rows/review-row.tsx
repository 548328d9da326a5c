import { Row } from '@/components/admin/row'
import { StateBadge } from '@/components/admin/state-badge'
import { Stars } from '@/components/reviews/stars'
import type { DetailedReview } from '@/lib/admin/subject-details'
import { adminRoutes } from '@/lib/routes/admin-routes'

export const reviewRow = ({ id, author, subject, rating, text, takedownReason }: DetailedReview) => (
  <Row
    key={id}
    href={adminRoutes.review(id)}
    title={`${author.name} on ${subject.name}`}
    badge={takedownReason && <StateBadge state="taken_down" />}
    end={
      <span className="flex text-ink">
        <Stars rating={rating} />
      </span>
    }
  >
    <p className="line-clamp-2">{text}</p>
  </Row>
)
