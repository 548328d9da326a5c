'use client'

import type { ReactNode } from 'react'
import { AvatarUpload } from '@/components/accounts/profile/avatar-upload'
import { MemberBadges } from '@/components/accounts/profile/member-badges'
import { Score } from '@/components/reviews/score'
import { useProfile } from '@/hooks/ui/app-context'
import { formatAcceptance } from '@/lib/reviews/reviews'
import { AccountNavigation } from './account-navigation'

/** Frames a member's own pages: a sidebar on a wide screen, and a bar that says who they are on a narrow one. */
export function NavigationLayout({ children }: { children: ReactNode }) {
  const profile = useProfile()

  return (
    <div className="mx-auto max-w-page lg:flex">
      {profile && (
        <div className="shrink-0 lg:w-68 lg:py-12 lg:pl-10">
          <div className="flex min-h-signboard flex-wrap items-center gap-3 border-b px-4 py-1 md:px-6 lg:px-3 lg:pt-0 lg:pb-4">
            <AvatarUpload size="md" />
            <div className="min-w-0 flex-1">
              <p className="truncate font-bold">{profile.name}</p>
              <p className="text-sm text-muted">Joined in {profile.register_year}</p>
            </div>
            <p className="flex flex-col items-end gap-x-3 text-sm empty:hidden lg:w-full lg:flex-row lg:flex-wrap">
              <Score of={profile} compact />
              {profile.acceptance_rate !== null && (
                <span className="text-muted">{formatAcceptance(profile.acceptance_rate)} accepted</span>
              )}
            </p>
            <MemberBadges member={profile} className="w-full max-lg:hidden" />
          </div>
          <nav aria-label="Your pages" className="divide-y max-lg:hidden">
            <AccountNavigation />
          </nav>
        </div>
      )}
      <div className="min-w-0 flex-1 lg:*:ml-0">{children}</div>
    </div>
  )
}
