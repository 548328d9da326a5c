'use client'

import clsx from 'clsx'
import { useEffect, useId, useRef, useState, type ReactNode } from 'react'
import { IconButton } from '@/components/ui/icon-button'

/** Folds the filters away on a phone. They always show on a wide screen, and without scripts. */
export function FilterDisclosure({ children }: { children: ReactNode }) {
  const id = useId()
  const [isOpen, setOpen] = useState(false)
  const toggle = useRef<HTMLButtonElement>(null)

  useEffect(() => {
    const form = isOpen ? toggle.current?.form : null
    function makeWayForResults() {
      setOpen(false)
      toggle.current?.focus()
    }
    form?.addEventListener('submit', makeWayForResults)
    return () => form?.removeEventListener('submit', makeWayForResults)
  }, [isOpen])

  return (
    <>
      <IconButton
        ref={toggle}
        icon={isOpen ? 'cancel-01' : 'filter-horizontal'}
        label="Filters"
        variant="secondary"
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={() => setOpen(!isOpen)}
        className="lg:hidden noscript:hidden"
      />
      <div
        id={id}
        className={clsx(
          'w-full gap-5 sm:max-lg:grid-cols-2 lg:grid noscript:grid',
          isOpen ? 'grid' : 'hidden',
        )}
      >
        {children}
      </div>
    </>
  )
}
