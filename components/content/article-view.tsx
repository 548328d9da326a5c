import type { ReactNode } from 'react'
import { Container } from '@/components/ui/container'
import type { Article } from '@/lib/content/article'
import { Markdown } from './markdown'

interface Props {
  article: Article
  above?: ReactNode
  /** Where to go next. */
  below?: ReactNode
}

export function ArticleView({ article, above, below }: Props) {
  return (
    <Container size="narrow" className="py-10 lg:py-16">
      <article>
        {above}
        <h1 className="text-title text-balance">{article.title}</h1>
        <p className="mt-4 mb-6 text-lg text-pretty text-muted">{article.summary}</p>
        <Markdown>{article.body}</Markdown>
      </article>
      {below && <div className="mt-10 border-t pt-10">{below}</div>}
    </Container>
  )
}
