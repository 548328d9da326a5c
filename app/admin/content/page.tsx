import { ContentHeading } from '@/components/admin/content/content-heading'
import { ContentOverview } from '@/components/admin/content/content-overview'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { factsOf, readEditableContent } from '@/server/content'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { titled } from '../titled'

export const generateMetadata = titled('Content')

export default async function ContentPage() {
  const { runtime } = await operatorPageContext()
  return (
    <div className="space-y-6">
      <ContentHeading current={adminRoutes.content} />
      <ContentOverview
        {...await readEditableContent(runtime)}
        facts={factsOf(runtime.config)}
        hasContentService={Boolean(runtime.config.contentUrl)}
      />
    </div>
  )
}
