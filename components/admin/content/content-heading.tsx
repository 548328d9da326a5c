import { LinkTabs } from '@/components/ui/link-tabs'
import { PageHeading } from '@/components/ui/page-heading'
import { adminRoutes } from '@/lib/routes/admin-routes'

const TABS = [
  { label: 'Banner, blog and pages', href: adminRoutes.content },
  { label: 'Categories', href: adminRoutes.categories },
]

export function ContentHeading({ current }: { current: string }) {
  return (
    <>
      <PageHeading title="Content" description="What you save here shows on the site at once." />
      <LinkTabs label="Content" tabs={TABS.map((tab) => ({ ...tab, current: tab.href === current }))} />
    </>
  )
}
