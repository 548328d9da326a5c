import type { ReactNode } from 'react'
import { Container } from '@/components/ui/container'
import type { Article } from '@/lib/content/article'
import { Markdown } from './markdown'

export function ArticleView({ article, above }: { article: Article; above?: ReactNode }) {
  return (
    <Container size="narrow" className="py-10 lg:py-16">
      <article>
        {above}
        <h1 className="text-title text-balance">{article.title}</h1>
        <p className="mt-4 mb-6 text-lg text-pretty text-muted">{article.summary}</p>
        <Markdown>{article.body}</Markdown>
      </article>
    </Container>
  )
}
