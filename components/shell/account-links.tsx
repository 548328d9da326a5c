import { useId } from 'react'
import { AppLink } from '@/components/ui/app-link'
import { Avatar } from '@/components/ui/avatar'
import { ButtonLink } from '@/components/ui/button-link'
import { CountBadge } from '@/components/ui/count-badge'
import { Icon } from '@/components/ui/icon'
import type { IconName } from '@/components/ui/icon-names'
import { useAppStore } from '@/hooks/app-context'
import { useLogOut } from '@/hooks/session/use-log-out'
import type { Profile } from '@/lib/api/contracts/accounts'
import { routes } from '@/lib/routes'

const ITEM_STYLE =
  'flex min-h-12 w-full items-center gap-3 rounded-control px-3 font-medium -outline-offset-2 hover:bg-sunken lg:min-h-touch lg:text-sm'

export function AccountLinks({ profile, onFollow }: { profile: Profile; onFollow: () => void }) {
  const ownerHeadingId = useId()
  const counters = useAppStore('counters', (state) => state)
  const logOut = useLogOut()

  const item = (href: string, icon: IconName, label: string, count = 0, counted?: string) => (
    <li>
      <AppLink href={href} className={ITEM_STYLE} onClick={onFollow}>
        <Icon name={icon} className="text-muted" />
        {label} <CountBadge count={count} label={counted} className="ml-auto" />
      </AppLink>
    </li>
  )

  return (
    <div className="divide-y">
      <div className="flex items-center gap-3 px-3 pt-2 pb-4">
        <Avatar name={profile.name} src={profile.avatar} />
        <div className="min-w-0">
          <p className="truncate font-bold">{profile.name}</p>
          <p className="truncate text-sm text-muted">{profile.email}</p>
        </div>
      </div>
      <ul className="py-2">
        {item(routes.rentals, 'calendar-03', 'Rentals', counters.rentalsActiveCount, 'active')}
        {item(routes.messages, 'bubble-chat', 'Messages', counters.messagesCount, 'unread')}
        {item(routes.favourites, 'favourite', 'Favourites')}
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
          {item(routes.payouts, 'wallet-01', 'Payouts')}
        </ul>
        <div className="p-3 lg:hidden">
          <ButtonLink href={routes.addNew} variant="secondary" icon="add-01" fullWidth>
            List your gear
          </ButtonLink>
        </div>
      </div>
      <div className="pt-2">
        <button
          type="button"
          className={ITEM_STYLE}
          disabled={logOut.isPending}
          onClick={() => logOut.mutate()}
        >
          <Icon name="logout-01" className="text-muted" />
          Log out
        </button>
      </div>
    </div>
  )
}
