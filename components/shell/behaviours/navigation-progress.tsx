import { usePathname, useSearchParams } from 'next/navigation'
import { useEffect, useState } from 'react'
import { useDelayedLoading } from '@/hooks/shell/use-delayed-loading'

/** Also how long the bar takes to creep across, in tailwind.config.ts. */
const GIVES_UP_AFTER_MS = 5000

const addressOf = ({ pathname, search }: { pathname: string; search: string }) =>
  `${pathname}?${new URLSearchParams(search)}`

function leadsToAnotherPage(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null
  if (!link || link.target || link.hasAttribute('aria-haspopup')) return false
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return false
  return link.origin === location.origin && addressOf(link) !== addressOf(location)
}

export function NavigationProgress() {
  const address = addressOf({ pathname: usePathname(), search: useSearchParams().toString() })
  const [leaving, setLeaving] = useState<string | null>(null)
  if (leaving !== null && leaving !== address) setLeaving(null)
  const isShown = useDelayedLoading(leaving !== null)

  useEffect(() => {
    let giveUp: number | undefined
    function start(event: MouseEvent) {
      if (!leadsToAnotherPage(event)) return
      setLeaving(addressOf(location))
      clearTimeout(giveUp)
      giveUp = window.setTimeout(() => setLeaving(null), GIVES_UP_AFTER_MS)
    }
    addEventListener('click', start, { capture: true })
    return () => {
      clearTimeout(giveUp)
      removeEventListener('click', start, { capture: true })
    }
  }, [])

  if (!isShown) return null
  return (
    <div
      role="progressbar"
      aria-label="Loading the page"
      className="fixed inset-x-0 top-0 z-alert h-1 origin-left animate-creep bg-accent"
    />
  )
}
