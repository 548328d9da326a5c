import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { demoPageContext } from '@/app/(site)/demo/demo-page-context'
import { IdentityCheck } from '@/components/demo/identity-check'
import { NarrowPage } from '@/components/ui/narrow-page'
import type { RouteProps } from '@/lib/routes/route-props'
import { findSandboxIdentityCheck } from '@/server/demo'

export const metadata: Metadata = { title: 'Sandbox identity check', robots: { index: false } }

export default async function SandboxIdentityPage({ params }: RouteProps<'id'>) {
  const { runtime } = await demoPageContext()
  const check = await findSandboxIdentityCheck(runtime, (await params).id)
  if (!check) notFound()

  return (
    <NarrowPage
      title="Sandbox identity check"
      description="On a live site, Stripe Identity asks here for a photo ID and a selfie."
    >
      <IdentityCheck id={check.id} isPassed={check.outcome === 'verified'} />
    </NarrowPage>
  )
}
