import { AppLink } from '@/components/ui/app-link'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/empty-state'
import type { Day } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import type { Article } from '@/lib/content/article'
import { routes } from '@/lib/routes'

export function PostList({ posts }: { posts: (Article & { publishedOn: Day })[] }) {
  if (posts.length === 0) {
    return (
      <EmptyState
        icon="pencil-edit-02"
        title="No posts to show right now"
        description="The help centre answers the most common questions."
        action={<ButtonLink href={routes.help}>Go to help</ButtonLink>}
      />
    )
  }
  return (
    <ul className="grid gap-6 md:grid-cols-2 lg:grid-cols-3">
      {posts.map(({ slug, title, summary, publishedOn }) => (
        <Card as="li" key={slug} className="relative transition-shadow hover:shadow-raised">
          <time dateTime={publishedOn} className="text-sm text-muted">
            {formatDay(publishedOn)}
          </time>
          <h2 className="mt-2 text-heading text-balance">
            <AppLink href={routes.post(slug)} className="after:absolute after:inset-0">
              {title}
            </AppLink>
          </h2>
          <p className="mt-3 text-ink-soft">{summary}</p>
        </Card>
      ))}
    </ul>
  )
}
