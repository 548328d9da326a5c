import clsx from 'clsx'
import { lazy, Suspense, type ReactNode } from 'react'
import { useDisclosure } from '@/hooks/ui/use-disclosure'
import type { Profile } from '@/lib/api/contracts/accounts'

const AccountLinks = lazy(async () => ({ default: (await import('./account-links')).AccountLinks }))

interface AccountMenuProps {
  profile: Profile
  className?: string
  buttonClassName: string
  panelClassName: string
  /** The face of the button. */
  children: ReactNode
}

export function AccountMenu({
  profile,
  className,
  buttonClassName,
  panelClassName,
  children,
}: AccountMenuProps) {
  const { isOpen, toggle, close, buttonRef } = useDisclosure()
  return (
    <div className={className}>
      <button
        ref={buttonRef}
        type="button"
        aria-expanded={isOpen}
        className={buttonClassName}
        onClick={toggle}
      >
        {children}
      </button>
      <Suspense>
        {isOpen && (
          <div data-menu className={clsx('animate-fade-in overflow-y-auto bg-surface p-2', panelClassName)}>
            <AccountLinks profile={profile} onFollow={close} />
          </div>
        )}
      </Suspense>
    </div>
  )
}
