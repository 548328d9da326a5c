import type { Metadata } from 'next'
import { ImportScreen } from '@/components/inventory/import-screen'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'
import { memberPageContext } from '@/server/flows/page-context'
import { countNewDrafts, findImportProgress } from '@/server/inventory'

export const metadata: Metadata = { title: 'Import your inventory', robots: { index: false } }

export default async function ImportPage() {
  const { runtime, member } = await memberPageContext()
  const progress = await findImportProgress(runtime.db, member.id)
  const draftCount = await countNewDrafts(runtime.db, member.id)

  return (
    <Container className="max-w-4xl py-8 lg:py-12">
      <Breadcrumbs items={[{ label: 'Listings', href: routes.listings }, { label: 'Import' }]} />
      <PageHeading
        title="Import your inventory"
        description="Turn a spreadsheet of your gear into draft listings, or update the ones you have."
        className="mt-2 mb-6"
      />
      <ImportScreen initialProgress={progress} draftCount={draftCount} />
    </Container>
  )
}
