import clsx from 'clsx'
import { Popover } from 'radix-ui'
import { useRef, type RefObject } from 'react'
import { Avatar } from '@/components/ui/avatar'
import { ButtonLink } from '@/components/ui/button-link'
import { Icon } from '@/components/ui/icon'
import { useLogOut } from '@/hooks/accounts/use-log-out'
import type { Profile } from '@/lib/api/contracts/accounts'
import { routes } from '@/lib/routes/routes'
import { ACCOUNT_ITEM_STYLE, AccountItem, AccountNavigation } from './account-navigation'

export interface AccountPopoverProps {
  profile: Profile
  button: RefObject<HTMLElement | null>
  panel: Pick<Popover.PopoverContentProps, 'side' | 'sideOffset' | 'align' | 'className'>
  onClose: () => void
}

export default function AccountPopover({ profile, button, panel, onClose }: AccountPopoverProps) {
  const content = useRef<HTMLDivElement>(null)
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={button} />
      <Popover.Content
        {...panel}
        ref={content}
        data-menu
        aria-label="Your account"
        className={clsx('animate-fade-in overflow-y-auto bg-surface p-2 outline-none', panel.className)}
        onOpenAutoFocus={(event) => {
          // Radix passes over links, and would start at Log out.
          event.preventDefault()
          content.current?.focus()
        }}
        onEscapeKeyDown={() => button.current?.focus()}
        // The button closes it by itself.
        onInteractOutside={(event) =>
          button.current?.contains(event.target as Node) && event.preventDefault()
        }
      >
        <AccountLinks profile={profile} onFollow={onClose} />
      </Popover.Content>
    </Popover.Root>
  )
}

function AccountLinks({ profile, onFollow }: { profile: Profile; onFollow: () => void }) {
  const logOut = useLogOut()

  return (
    <div className="divide-y">
      <div className="flex items-center gap-3 px-3 pt-2 pb-4">
        <Avatar name={profile.name} src={profile.avatar} />
        <div className="min-w-0">
          <p className="truncate font-bold">{profile.name}</p>
          <p className="truncate text-sm text-muted">{profile.email}</p>
        </div>
      </div>
      <AccountNavigation onFollow={onFollow} />
      <div className="py-2 lg:hidden">
        <div className="p-3">
          <ButtonLink href={routes.addNew} variant="secondary" icon="add-01" fullWidth>
            List your gear
          </ButtonLink>
        </div>
        <ul>
          <AccountItem href={routes.information('community-rules')} icon="user-group" onFollow={onFollow}>
            Community Rules
          </AccountItem>
          <AccountItem href={routes.information('terms-of-service')} icon="shield-01" onFollow={onFollow}>
            Terms of Service
          </AccountItem>
        </ul>
      </div>
      <div className="pt-2">
        <button
          type="button"
          className={ACCOUNT_ITEM_STYLE}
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
