import { AppLink } from '@/components/ui/app-link'
import { Badge } from '@/components/ui/badge'
import { Icon } from '@/components/ui/icon'
import type { EditableArticle } from '@/lib/api/contracts/admin-content'
import { fromWireDay } from '@/lib/calendar/day'
import { formatDay } from '@/lib/calendar/format-day'
import { fillFacts, type Facts } from '@/lib/content/facts'

interface ArticleListProps {
  articles: EditableArticle[]
  facts: Facts
  editorOf: (slug: string) => string
}

export function ArticleList({ articles, facts, editorOf }: ArticleListProps) {
  return (
    <ul className="-mb-3 divide-y border-t">
      {articles.map(({ slug, title, is_published, published_on, original }) => (
        <li key={slug} className="relative flex items-center gap-3 py-3 text-sm">
          <div className="min-w-0 flex-1">
            <AppLink
              href={editorOf(slug)}
              className="font-semibold wrap-anywhere after:absolute after:inset-0 hover:underline"
            >
              {fillFacts(facts, title)}
            </AppLink>
            <p className="mt-0.5 truncate text-muted">
              {published_on ? formatDay(fromWireDay(published_on)) : `/${slug}`}
            </p>
          </div>
          {!is_published && <Badge tone="warning">{published_on ? 'Unpublished' : 'Draft'}</Badge>}
          {is_published && original && <Badge>Edited</Badge>}
          <Icon name="arrow-right-01" className="text-muted" />
        </li>
      ))}
    </ul>
  )
}
