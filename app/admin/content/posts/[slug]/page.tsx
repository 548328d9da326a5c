import { notFound, redirect } from 'next/navigation'
import { ArticleEditor } from '@/components/admin/content/article-editor'
import { adminRoutes } from '@/lib/routes/admin-routes'
import type { RouteProps } from '@/lib/routes/route-props'
import { factsOf, readEditableContent } from '@/server/content'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { titled } from '../../../titled'

export const generateMetadata = titled('Edit post')

export default async function EditPostPage({ params }: RouteProps<'slug'>) {
  const { runtime } = await operatorPageContext()
  if (runtime.config.contentUrl) redirect(adminRoutes.content)
  const { slug } = await params
  const post = (await readEditableContent(runtime)).posts.find((each) => each.slug === slug) ?? notFound()
  return <ArticleEditor article={post} facts={factsOf(runtime.config)} />
}
