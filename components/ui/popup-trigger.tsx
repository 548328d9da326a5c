'use client'

import type { HTMLAttributes, MouseEvent } from 'react'
import { useOpenPopup } from '@/hooks/ui/app-context'
import type { Popup } from '@/stores/popups'

interface PopupTriggerProps extends HTMLAttributes<HTMLElement> {
  popup: Popup
  /** A page that does the same job, for a browser without scripts. */
  href?: string
}

/** Lets a server component open a popup, whose code is loaded only then. */
export function PopupTrigger({ popup, href, ...look }: PopupTriggerProps) {
  const openPopup = useOpenPopup()
  function open(event: MouseEvent) {
    event.preventDefault()
    openPopup(popup)
  }
  const props = { ...look, 'aria-haspopup': 'dialog', onClick: open } as const
  return href ? <a href={href} {...props} /> : <button type="button" {...props} />
}
