import type { Metadata } from 'next'
import { CardDispute } from '@/components/demo/card-dispute'
import { Clock } from '@/components/demo/clock'
import { DemoSection } from '@/components/demo/demo-section'
import { FreshMember } from '@/components/demo/fresh-member'
import { Inbox } from '@/components/demo/inbox'
import { MemberCard } from '@/components/demo/member-card'
import { SandboxBalance } from '@/components/demo/sandbox-balance'
import { SandboxBooks } from '@/components/demo/sandbox-books'
import { SectionLinks } from '@/components/demo/section-links'
import { TestCards } from '@/components/demo/test-cards'
import { Container } from '@/components/ui/container'
import { PageHeading } from '@/components/ui/page-heading'
import { EMAIL_MAX_LENGTH } from '@/lib/accounts/account-rules'
import type { RouteProps } from '@/lib/routes/route-props'
import { readText } from '@/lib/search/url-parameters'
import { DEMO_PASSWORD, listDemoMembers, readClock, readSandboxBalance } from '@/server/demo'
import { demoPageContext } from './demo-page-context'

export const metadata: Metadata = { title: 'Demo controls', robots: { index: false } }

export default async function DemoPage({ searchParams }: RouteProps) {
  const { runtime, member } = await demoPageContext()
  const members = await listDemoMembers(runtime)
  const balance = runtime.config.stripe ? undefined : await readSandboxBalance(runtime)
  const address = readText((await searchParams).to, EMAIL_MAX_LENGTH) ?? member?.email ?? ''

  return (
    <Container className="space-y-6 py-8 lg:py-12">
      <PageHeading
        title="Demo controls"
        description="Be either side of a rental, read what the marketplace sends, and move time on."
      />
      <SectionLinks hasSandbox={balance !== undefined} />
      {members.length > 0 && (
        <DemoSection
          id="members"
          title="Members"
          description={
            <>
              Continue as anyone in one click, or log in with their e-mail and the password{' '}
              <code className="font-semibold text-ink select-all">{DEMO_PASSWORD}</code>.
            </>
          }
        >
          <ul className="grid gap-3 md:grid-cols-2 lg:grid-cols-3 2xl:grid-cols-4">
            {members.map((demoMember) => (
              <MemberCard key={demoMember.email} {...demoMember} />
            ))}
          </ul>
        </DemoSection>
      )}
      <div className="grid items-start gap-6 lg:grid-cols-[1fr_24rem]">
        <Inbox key={address} address={address} />
        <div className="space-y-6">
          <Clock time={readClock(runtime)} />
          <TestCards />
          <SandboxBooks />
          {balance && <SandboxBalance initial={balance} />}
          {balance && <CardDispute />}
          <FreshMember />
        </div>
      </div>
    </Container>
  )
}
