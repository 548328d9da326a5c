import type { Metadata } from 'next'
import { notFound, redirect } from 'next/navigation'
import { demoPageContext } from '@/app/(site)/demo/demo-page-context'
import { Onboarding } from '@/components/demo/onboarding'
import { NarrowPage } from '@/components/ui/narrow-page'
import { localPathOf } from '@/lib/accounts/local-path'
import type { RouteProps } from '@/lib/routes/route-props'
import { findSandboxOnboarding } from '@/server/demo'

export const metadata: Metadata = { title: 'Sandbox payout account', robots: { index: false } }

export default async function SandboxOnboardingPage({ params }: RouteProps<'id'>) {
  const { runtime } = await demoPageContext()
  const link = await findSandboxOnboarding(runtime, (await params).id)
  if (!link) notFound()
  if (link.isSpent) redirect(localPathOf(link.refreshUrl))

  return (
    <NarrowPage
      title="Sandbox payout account"
      description={`On a live site, Stripe asks here for the identity and bank details of ${link.name}.`}
    >
      <Onboarding linkId={link.id} isOnboarded={link.isOnboarded} />
    </NarrowPage>
  )
}
