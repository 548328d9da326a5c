import { usePathname } from 'next/navigation'
import { useEffect, useRef, useState } from 'react'

/** A button and the panel beside it. Escape, a new route, or a click or focus outside their parent closes it. */
export function useDisclosure() {
  const pathname = usePathname()
  const buttonRef = useRef<HTMLButtonElement>(null)
  const [openedAt, setOpenedAt] = useState<string | null>(null)
  const isOpen = openedAt === pathname
  if (openedAt !== null && !isOpen) setOpenedAt(null)

  useEffect(() => {
    if (!isOpen) return
    function closeIfOutside({ target }: Event) {
      if (target instanceof Node && !buttonRef.current?.parentElement?.contains(target)) setOpenedAt(null)
    }
    function closeOnEscape({ key }: KeyboardEvent) {
      if (key !== 'Escape') return
      setOpenedAt(null)
      buttonRef.current?.focus()
    }
    document.addEventListener('pointerdown', closeIfOutside)
    document.addEventListener('focusin', closeIfOutside)
    document.addEventListener('keydown', closeOnEscape)
    return () => {
      document.removeEventListener('pointerdown', closeIfOutside)
      document.removeEventListener('focusin', closeIfOutside)
      document.removeEventListener('keydown', closeOnEscape)
    }
  }, [isOpen])

  return {
    isOpen,
    buttonRef,
    toggle: () => setOpenedAt(isOpen ? null : pathname),
    close: () => setOpenedAt(null),
  }
}
