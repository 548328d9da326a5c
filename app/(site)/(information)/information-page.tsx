import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ArticleView } from '@/components/content/article-view'
import type { InformationPage } from '@/lib/content/article'
import { routes } from '@/lib/routes/routes'
import { readInformationPage } from '@/server/content'
import { pageContext } from '@/server/flows/page-context'

/** The metadata and page of a route that shows one file of content/pages. */
export function informationPage(name: InformationPage, below?: ReactNode) {
  const read = async () => readInformationPage((await pageContext()).runtime, name)

  return {
    generateMetadata: async (): Promise<Metadata> => {
      const { title, summary } = await read()
      return { title, description: summary, alternates: { canonical: routes.information(name) } }
    },
    Page: async () => <ArticleView article={await read()} below={below} />,
  }
}
