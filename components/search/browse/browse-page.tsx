import clsx from 'clsx'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Breadcrumbs } from '@/components/ui/breadcrumbs'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { routes } from '@/lib/routes/routes'

export interface BrowseSubject {
  title: string
  description: string
  path: string
  /** The pages between the catalogue and this one. */
  trail?: { label: string; href: string }[]
}

export const browseMetadata = ({ title, description, path }: BrowseSubject): Metadata => ({
  title,
  description,
  alternates: { canonical: path },
})

export function BrowsePage({ subject, children }: { subject: BrowseSubject; children: ReactNode }) {
  const { title, description, trail = [] } = subject
  return (
    <Container className="pt-4 pb-16 lg:pt-6">
      <Breadcrumbs
        items={[{ label: 'Catalogue', href: routes.catalogue }, ...trail, { label: title }]}
        // The heading below repeats the last crumb, which would take a second line on a phone.
        className={clsx(trail.length > 0 && 'max-sm:[&_li:last-child]:hidden')}
      />
      <PageHeading title={title} description={description} className="mt-3" />
      <div className="mt-6 space-y-10">{children}</div>
    </Container>
  )
}
