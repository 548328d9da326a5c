import type { ReactNode } from 'react'
import { SiteFrame } from '@/components/shell/site-frame'
import { siteFrameData } from '@/server/flows/site-frame-data'

export default async function SiteLayout({ children }: { children: ReactNode }) {
  return <SiteFrame {...await siteFrameData()}>{children}</SiteFrame>
}
