import clsx from 'clsx'
import { DropdownMenu } from 'radix-ui'
import { useRef, useState, type ComponentProps, type ReactElement } from 'react'
import { AppLink } from './app-link'
import { Icon } from './icon'
import type { IconName } from './icon-names'

const ITEM_STYLE =
  'flex min-h-touch cursor-pointer items-center gap-3 rounded-control px-3 text-sm font-medium outline-none data-disabled:opacity-45 data-highlighted:bg-sunken'

interface MenuItem extends Pick<ComponentProps<typeof DropdownMenu.Item>, 'disabled' | 'className'> {
  icon: IconName
  label: string
  /** The address to go to, or the thing to do. */
  action: string | (() => void)
}

export function Menu({ button, items }: { button: ReactElement; items: (MenuItem | false)[] }) {
  const trigger = useRef<HTMLButtonElement>(null)
  const [isOpen, setOpen] = useState(false)

  function choose(action: () => void) {
    // A dialog gives the focus back to whatever had it, and the menu will be gone by then.
    trigger.current?.focus()
    action()
  }

  function itemOf({ icon, label, action, disabled, className }: MenuItem) {
    const face = (
      <>
        <Icon name={icon} /> {label}
      </>
    )
    return (
      <DropdownMenu.Item
        key={label}
        asChild
        disabled={disabled}
        className={clsx(ITEM_STYLE, className)}
        onSelect={() => typeof action === 'function' && choose(action)}
      >
        {typeof action === 'string' ? <AppLink href={action}>{face}</AppLink> : <div>{face}</div>}
      </DropdownMenu.Item>
    )
  }

  return (
    <DropdownMenu.Root modal={false} open={isOpen} onOpenChange={setOpen}>
      <DropdownMenu.Trigger asChild ref={trigger}>
        {button}
      </DropdownMenu.Trigger>
      {/* Not in a portal, which would put it outside every landmark. */}
      <DropdownMenu.Content
        align="end"
        sideOffset={8}
        collisionPadding={16}
        onKeyDown={({ key }) => key === 'Tab' && setOpen(false)}
        className="z-dropdown w-52 animate-fade-in rounded-card border bg-surface p-2 shadow-overlay outline-none"
      >
        {items.map((item) => item && itemOf(item))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  )
}
