import { notFound } from 'next/navigation'
import { ArticleEditor } from '@/components/admin/content/article-editor'
import { INFORMATION_PAGES } from '@/lib/content/article'
import type { RouteProps } from '@/lib/routes/route-props'
import { factsOf, readEditableContent } from '@/server/content'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { titled } from '../../../titled'

export const generateMetadata = titled('Edit page')

export default async function EditInformationPage({ params }: RouteProps<'slug'>) {
  const { runtime } = await operatorPageContext()
  const { slug } = await params
  const page = INFORMATION_PAGES.find((name) => name === slug) ?? notFound()
  const article = (await readEditableContent(runtime)).pages.find((each) => each.slug === page)
  return <ArticleEditor article={article} page={page} facts={factsOf(runtime.config)} />
}
