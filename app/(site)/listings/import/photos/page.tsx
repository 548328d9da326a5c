import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { DraftGrid } from '@/components/inventory/draft-grid'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { draftGridPath, IMPORT_PATH } from '@/lib/inventory/paths'
import { parseOwnListingsQuery } from '@/lib/listings/own-listings-address'
import type { RouteProps } from '@/lib/routes/route-props'
import { routes } from '@/lib/routes/routes'
import { memberPageContext } from '@/server/flows/page-context'
import { listNewDrafts } from '@/server/inventory'

export const metadata: Metadata = { title: 'Add photos and publish', robots: { index: false } }

const TRAIL = [
  { label: 'Listings', href: routes.listings },
  { label: 'Import', href: IMPORT_PATH },
  { label: 'Photos' },
]

export default async function DraftPhotosPage({ searchParams }: RouteProps) {
  const { runtime, member } = await memberPageContext()
  const { page, search } = parseOwnListingsQuery(await searchParams)
  const drafts = await listNewDrafts(runtime.db, member.id, { page, search })
  if (page > drafts.meta.last_page) redirect(draftGridPath({ search, page: drafts.meta.last_page }))

  return (
    <Container className="py-8 lg:py-12">
      <Breadcrumbs items={TRAIL} />
      <PageHeading
        title="Add photos and publish"
        description="Photos are saved as you add them, and the first is the cover."
        className="mt-2 mb-6"
      />
      <DraftGrid {...drafts} search={search} />
    </Container>
  )
}
