import Link from 'next/link'
import type { ComponentProps } from 'react'

export type AppLinkProps = ComponentProps<typeof Link>

/** Every page is rendered per request, so prefetching would render pages that nobody opens. */
export function AppLink(props: AppLinkProps) {
  return <Link prefetch={false} {...props} />
}
