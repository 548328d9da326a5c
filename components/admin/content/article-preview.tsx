import { useDeferredValue } from 'react'
import { Markdown } from '@/components/content/markdown'
import { Card } from '@/components/ui/card'
import type { Article } from '@/lib/content/article'
import { fillFacts, type Facts } from '@/lib/content/facts'

export function ArticlePreview({ article, facts }: { article: Article; facts: Facts }) {
  const { title, summary, body } = useDeferredValue(article)
  return (
    <Card as="section" aria-label="Preview" className="min-w-0 wrap-anywhere">
      <p className="mb-4 text-xs font-semibold text-muted">Preview</p>
      {title || summary || body ? (
        <>
          {title && <h2 className="text-title text-balance">{fillFacts(facts, title)}</h2>}
          <p className="mt-4 mb-6 text-lg text-pretty text-muted">{fillFacts(facts, summary)}</p>
          <Markdown>{fillFacts(facts, body)}</Markdown>
        </>
      ) : (
        <p className="py-16 text-center text-sm text-muted">
          What you write shows here as readers will see it.
        </p>
      )}
    </Card>
  )
}
