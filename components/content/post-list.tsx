import { AppLink } from '@/components/ui/app-link'
import { ButtonLink } from '@/components/ui/button-link'
import { Card } from '@/components/ui/card'
import { EmptyState } from '@/components/ui/empty-state'
import { Icon } from '@/components/ui/icon'
import type { Day } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import type { Article } from '@/lib/content/article'
import { routes } from '@/lib/routes/routes'

interface Props {
  posts: (Article & { publishedOn: Day })[]
  headingAs?: 'h2' | 'h3'
}

export function PostList({ posts, headingAs: Heading = 'h2' }: Props) {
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
    <ul className="space-y-4">
      {posts.map(({ slug, title, summary, publishedOn }) => (
        <Card as="li" key={slug} className="group relative transition-shadow hover:shadow-raised">
          <time dateTime={publishedOn} className="text-sm text-muted">
            {formatDay(publishedOn)}
          </time>
          <Heading className="mt-1 text-subheading text-pretty group-hover:text-accent">
            <AppLink href={routes.post(slug)} className="after:absolute after:inset-0">
              {title}
            </AppLink>
          </Heading>
          <p className="mt-2 text-pretty text-ink-soft">{summary}</p>
          <p aria-hidden className="mt-4 flex items-center gap-1.5 text-sm font-semibold text-accent">
            Read the post <Icon name="arrow-right-02" className="size-4" />
          </p>
        </Card>
      ))}
    </ul>
  )
}
