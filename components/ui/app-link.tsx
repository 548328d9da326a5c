'use client'

import { useRouter } from 'next/navigation'
import type { ComponentProps, MouseEvent } from 'react'

export interface AppLinkProps extends ComponentProps<'a'> {
  href: string
  /** False keeps the page where it is scrolled to. */
  scroll?: boolean
  replace?: boolean
}

function isLeftToTheBrowser(event: MouseEvent<HTMLAnchorElement>) {
  const link = event.currentTarget
  const isModified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey
  return isModified || link.target !== '' || link.hasAttribute('download') || link.origin !== location.origin
}

/**
 * Every page is rendered per request, so prefetching would render pages that nobody opens. Without that,
 * `next/link` would spend 3 kB of the public pages' JavaScript budget on what this does.
 */
export function AppLink({ scroll, replace, onClick, ...link }: AppLinkProps) {
  const router = useRouter()

  function follow(event: MouseEvent<HTMLAnchorElement>) {
    onClick?.(event)
    if (event.defaultPrevented || isLeftToTheBrowser(event)) return
    event.preventDefault()
    router[replace ? 'replace' : 'push'](link.href, { scroll })
  }

  return <a {...link} onClick={follow} />
}
