import { redirect } from 'next/navigation'
import { ArticleEditor } from '@/components/admin/content/article-editor'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { factsOf } from '@/server/content'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { titled } from '../../titled'

export const generateMetadata = titled('New post')

export default async function NewPostPage() {
  const { config } = (await operatorPageContext()).runtime
  if (config.contentUrl) redirect(adminRoutes.content)
  return <ArticleEditor facts={factsOf(config)} />
}
