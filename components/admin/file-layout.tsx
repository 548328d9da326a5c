import type { ReactNode } from 'react'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { PageHeading } from '@/components/ui/page-heading'

interface FileLayoutProps {
  parent: { label: string; href: string }
  /** The last breadcrumb, and the heading unless there is a `title`. */
  reference: string
  title?: string
  badges: ReactNode
  actions: ReactNode
  aside: ReactNode
  children: ReactNode
}

/** The page of one order, member, listing, review or report. */
export function FileLayout({
  parent,
  reference,
  title = reference,
  badges,
  actions,
  aside,
  children,
}: FileLayoutProps) {
  return (
    <>
      <Breadcrumbs items={[parent, { label: reference }]} />
      <div className="mt-2 flex flex-wrap items-start justify-between gap-4">
        <div className="min-w-0 grow basis-72">
          <PageHeading title={title} className="wrap-anywhere" />
          <div className="mt-2 flex flex-wrap items-center gap-2 text-sm text-muted">{badges}</div>
        </div>
        <div className="flex flex-wrap gap-2 empty:hidden max-sm:w-full max-sm:*:grow">{actions}</div>
      </div>
      <div className="mt-6 grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="space-y-6">{children}</div>
        <div className="space-y-6">{aside}</div>
      </div>
    </>
  )
}
