import Link from 'next/link'
import type { ComponentProps } from 'react'

export type AppLinkProps = ComponentProps<typeof Link>

/** Every page is rendered per request, so prefetching would make the server work for each link in view. */
export function AppLink(props: AppLinkProps) {
  return <Link prefetch={false} {...props} />
}
