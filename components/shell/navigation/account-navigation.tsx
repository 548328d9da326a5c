'use client'

import { usePathname } from 'next/navigation'
import { useId, type ReactNode } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { CountBadge } from '@/components/ui/count-badge'
import { Icon } from '@/components/ui/icon'
import type { IconName } from '@/components/ui/icon-names'
import { useAppStore, useProfile } from '@/hooks/ui/app-context'
import { adminRoutes } from '@/lib/routes/admin-routes'
import { routes } from '@/lib/routes/routes'

export const ACCOUNT_ITEM_STYLE =
  'flex min-h-12 w-full items-center gap-3 rounded-control px-3 font-medium -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:text-accent lg:min-h-touch lg:text-sm'

interface AccountItemProps {
  href: string
  icon: IconName
  onFollow?: () => void
  children: ReactNode
}

/** Favourites, Earnings and Payouts have items of their own, though their paths lie under Profile's and Settings'. */
function isCurrentItem(href: string, path: string) {
  if (path === routes.favourites || path === routes.earnings || path === routes.payouts) return href === path
  return `${path}/`.startsWith(href === routes.account ? '/settings/' : `${href}/`)
}

export function AccountItem({ href, icon, onFollow, children }: AccountItemProps) {
  const isCurrent = isCurrentItem(href, usePathname())
  return (
    <li>
      <AppLink
        href={href}
        aria-current={isCurrent ? 'page' : undefined}
        className={ACCOUNT_ITEM_STYLE}
        onClick={onFollow}
      >
        <Icon name={icon} className={isCurrent ? undefined : 'text-muted'} />
        {children}
      </AppLink>
    </li>
  )
}

/** A member's own pages, as the avatar menu and the account sidebar list them. */
export function AccountNavigation({ onFollow }: { onFollow?: () => void }) {
  const ownerHeadingId = useId()
  const isOperator = useProfile()?.is_operator
  const counters = useAppStore('counters', (state) => state)

  const item = (href: string, icon: IconName, label: string, count = 0, counted?: string) => (
    <AccountItem href={href} icon={icon} onFollow={onFollow}>
      {label} <CountBadge count={count} label={counted} className="ml-auto" />
    </AccountItem>
  )

  return (
    <>
      <ul className="py-2">
        {isOperator && item(adminRoutes.queue, 'shield-01', 'Console')}
        {item(routes.messages, 'bubble-chat', 'Message', counters.messagesCount, 'unread')}
        {item(routes.rentals, 'calendar-03', 'Rentals', counters.rentalsActiveCount, 'active')}
        {item(routes.favourites, 'favourite', 'Favourites')}
        {item(routes.profile, 'user-circle', 'Profile')}
        {item(routes.account, 'settings-01', 'Settings')}
        {item(routes.help, 'help-circle', 'Help & support')}
      </ul>
      <div className="py-2">
        <p id={ownerHeadingId} className="px-3 py-2 text-xs font-semibold text-muted">
          Owner
        </p>
        <ul aria-labelledby={ownerHeadingId}>
          {item(routes.listings, 'camera-01', 'Listings')}
          {item(routes.lendings, 'package', 'Lendings', counters.lendingsPendingCount, 'pending')}
          {item(routes.calendar, 'calendar-block-01', 'Calendar')}
          {item(routes.earnings, 'dollar-circle', 'Earnings')}
          {item(routes.payouts, 'wallet-01', 'Payouts')}
        </ul>
      </div>
    </>
  )
}
