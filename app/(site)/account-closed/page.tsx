import type { Metadata } from 'next'
import { redirect } from 'next/navigation'
import { ButtonLink } from '@/components/ui/button-link'
import { EmptyState } from '@/components/ui/empty-state'
import { routes } from '@/lib/routes/routes'
import { pageContext } from '@/server/flows/page-context'

export const metadata: Metadata = { title: 'Account closed', robots: { index: false } }

export default async function AccountClosedPage() {
  if ((await pageContext()).member) redirect(routes.account)
  return (
    <EmptyState
      icon="tick-02"
      headingAs="h1"
      title="Your account is closed"
      description="Your personal details have been removed. You are welcome back whenever you like."
      action={<ButtonLink href={routes.home}>Back to home</ButtonLink>}
      className="py-24 lg:py-40"
    />
  )
}
