'use client'

import clsx from 'clsx'
import { useLayoutEffect, useRef, type ReactNode } from 'react'

interface FocusCatcherProps {
  /** A new value says that the page has changed. */
  change: string | boolean
  className?: string
  children: ReactNode
}

/** Takes the focus when a change removes the control that had it, so the keyboard carries on from the outcome. */
export function FocusCatcher({ change, className, children }: FocusCatcherProps) {
  const element = useRef<HTMLDivElement>(null)
  const seen = useRef(change)

  // Before the change is painted, or a quick Tab would set off from where the control was.
  useLayoutEffect(() => {
    const isLost = seen.current !== change && document.activeElement === document.body
    seen.current = change
    if (isLost) element.current?.focus({ preventScroll: true })
  }, [change])

  return (
    <div ref={element} tabIndex={-1} className={clsx('outline-none', className)}>
      {children}
    </div>
  )
}
