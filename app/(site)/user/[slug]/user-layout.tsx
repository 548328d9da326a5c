import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Confirmations } from '@/components/accounts/profile/confirmations'
import { ProfileCard } from '@/components/shell/profile/profile-card'
import { ButtonLink } from '@/components/ui/button-link'
import { Container } from '@/components/ui/container'
import { LinkTabs } from '@/components/ui/link-tabs'
import { ReportLink } from '@/components/ui/report-link'
import type { MemberProfile } from '@/lib/api/contracts/accounts'
import { routes } from '@/lib/routes/routes'
import { pageContext } from '@/server/flows/page-context'
import { findChatId } from '@/server/messaging'

interface UserLayoutProps {
  member: MemberProfile
  section: 'reviews' | 'listings'
  children: ReactNode
}

/** On a narrow screen the sidebar opens the profile, and leaves the listings page to the listings. */
export async function UserLayout({ member, section, children }: UserLayoutProps) {
  const { runtime, member: viewer } = await pageContext()
  const chatId = viewer && (await findChatId(runtime.db, viewer.id, member.id))
  const isAnother = viewer !== null && viewer.id !== member.id
  const chatPath = chatId ? routes.chat(chatId) : isAnother ? routes.newChat(member.id) : undefined
  const showsListings = section === 'listings'
  const tabs = [
    { label: 'Reviews', href: routes.user(member.slug), current: !showsListings },
    { label: 'Listings', href: routes.userListings(member.slug), current: showsListings },
  ]

  return (
    <Container className="grid grid-cols-1 items-start gap-x-12 gap-y-8 py-8 lg:grid-cols-[20rem_minmax(0,1fr)] lg:py-12">
      <div className={clsx('space-y-4', showsListings && 'max-lg:hidden')}>
        <ProfileCard
          member={member}
          isFictional={runtime.config.isDemo}
          chatPath={chatPath}
          nameAs={showsListings ? 'p' : 'h1'}
        />
        <Confirmations member={member} />
        <div className="lg:hidden">
          <ButtonLink href={routes.userListings(member.slug)} variant="secondary" icon="camera-01" fullWidth>
            See listings
          </ButtonLink>
        </div>
        {viewer?.id !== member.id && <ReportLink subject="member" id={member.id} className="w-full" />}
      </div>
      <div>
        <LinkTabs label={member.name} tabs={tabs} className="mb-8 max-lg:hidden" />
        {children}
      </div>
    </Container>
  )
}
