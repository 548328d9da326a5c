import type { ReactNode } from 'react'
import { SiteFrame } from '@/components/shell/site-frame'
import { pageContext } from '@/server/flows/page-context'

export default async function SiteLayout({ children }: { children: ReactNode }) {
  const { runtime } = await pageContext()
  return <SiteFrame year={runtime.clock.now().getFullYear()}>{children}</SiteFrame>
}
