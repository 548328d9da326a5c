'use client'

import clsx from 'clsx'
import { Dialog as Primitive } from 'radix-ui'
import { useRef, type ReactNode } from 'react'
import { IconButton } from './icon-button'

const WIDTHS = {
  sm: 'sm:max-w-md',
  md: 'sm:max-w-xl',
  calendar: 'sm:max-w-calendar-popup',
  /** The whole of a phone's screen, so that the keyboard leaves room for results. */
  overlay: 'max-sm:-mt-6 max-sm:h-dvh max-sm:max-h-none max-sm:rounded-none sm:max-w-md',
  full: 'h-full',
  lg: 'sm:max-w-popup lg:max-h-[min(100%,theme(spacing.popup-height))]',
}

interface DialogProps {
  open: boolean
  onClose: () => void
  title: ReactNode
  description?: ReactNode
  /** When false, nothing but the caller closes it, as while a request is in flight. */
  dismissible?: boolean
  size?: keyof typeof WIDTHS
  /** Buttons that stay in view while the content scrolls. */
  footer?: ReactNode
  children?: ReactNode
}

function isOpenCombobox(target: EventTarget | null) {
  return target instanceof Element && target.matches('[role=combobox][aria-expanded=true]')
}

/** A bottom sheet on phones. It brings Radix with it, so public pages load it lazily. */
export function Dialog({
  open,
  onClose,
  title,
  description,
  dismissible = true,
  size = 'sm',
  footer,
  children,
}: DialogProps) {
  return (
    <Primitive.Root open={open} onOpenChange={() => dismissible && onClose()}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-dialog flex animate-fade-in items-end justify-center bg-ink/50 pt-6 sm:items-center sm:p-6">
          <Panel className={WIDTHS[size]} described={Boolean(description)}>
            <div className="px-5 pt-6 sm:px-8 sm:pt-8">
              <Primitive.Title className="pr-10 text-heading">{title}</Primitive.Title>
              {description && (
                <Primitive.Description className="mt-2 text-pretty text-muted">
                  {description}
                </Primitive.Description>
              )}
            </div>
            <div className="mt-4 min-h-0 grow overflow-y-auto px-5 pt-2 pb-6 empty:pb-0 has-[>form:empty]:pb-0! sm:px-8 sm:not-empty:pb-8">
              {children}
            </div>
            {footer && (
              <div className="flex justify-end gap-3 border-t px-5 py-4 max-sm:*:flex-1 sm:px-8">
                {footer}
              </div>
            )}
            <IconButton
              icon="cancel-01"
              label="Close"
              disabled={!dismissible}
              onClick={onClose}
              className="absolute top-4 right-3 sm:top-6 sm:right-5"
            />
          </Panel>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  )
}

/** What a dialog did can remove its own button, as logging in or accepting does. The page's content is next best. */
function returnFocus(opener: Element | null) {
  if (opener instanceof HTMLElement && opener.isConnected) return opener.focus()
  const main = document.querySelector('main')
  main?.setAttribute('tabindex', '-1')
  main?.focus({ preventScroll: true })
}

interface PanelProps {
  described: boolean
  className: string
  children: ReactNode
}

function Panel({ described, className, children }: PanelProps) {
  // Radix returns focus only to its own trigger, and these dialogs are opened from anywhere.
  const opener = useRef(document.activeElement)
  return (
    <Primitive.Content
      {...(!described && { 'aria-describedby': undefined })}
      onCloseAutoFocus={() => returnFocus(opener.current)}
      onEscapeKeyDown={(event) => {
        if (isOpenCombobox(event.target)) event.preventDefault()
      }}
      className={clsx(
        'relative flex max-h-full w-full animate-rise-in flex-col rounded-t-sheet bg-surface pb-[env(safe-area-inset-bottom)] shadow-overlay outline-none sm:rounded-sheet',
        className,
      )}
    >
      {children}
    </Primitive.Content>
  )
}
