import { CategoryEditor } from '@/components/admin/content/category-editor'
import { ContentHeading } from '@/components/admin/content/content-heading'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { operatorPageContext } from '@/server/flows/operator-page-context'
import { CATEGORY_ICONS, listEditableCategories } from '@/server/listings'
import { titled } from '../../titled'

export const generateMetadata = titled('Categories')

export default async function CategoriesPage() {
  const { runtime } = await operatorPageContext()
  return (
    <div className="space-y-6">
      <ContentHeading current={adminRoutes.categories} />
      <CategoryEditor categories={await listEditableCategories(runtime)} icons={CATEGORY_ICONS} />
    </div>
  )
}
