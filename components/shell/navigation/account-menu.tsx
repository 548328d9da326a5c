import { usePathname } from 'next/navigation'
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react'
import type { AccountPopoverProps } from './account-popover'

const AccountPopover = lazy(() => import('./account-popover'))

interface AccountMenuProps extends Pick<AccountPopoverProps, 'profile' | 'panel'> {
  className: string
  /** The face of the button. */
  children: ReactNode
}

/** The button is on every page, so the popover and Radix load only when it is pressed. */
export function AccountMenu({ className, children, ...popover }: AccountMenuProps) {
  const pathname = usePathname()
  const button = useRef<HTMLButtonElement>(null)
  const [openedAt, setOpenedAt] = useState<string | null>(null)
  const isOpen = openedAt === pathname
  if (openedAt !== null && !isOpen) setOpenedAt(null)

  return (
    <div>
      <button
        ref={button}
        type="button"
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        className={className}
        onClick={() => setOpenedAt(isOpen ? null : pathname)}
      >
        {children}
      </button>
      <Suspense>
        {isOpen && <AccountPopover button={button} onClose={() => setOpenedAt(null)} {...popover} />}
      </Suspense>
    </div>
  )
}
