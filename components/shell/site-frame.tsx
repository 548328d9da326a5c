import type { ComponentProps, ReactNode } from 'react'
import { NavigationProgress } from '@/components/ui/progress/navigation-progress'
import { MAIN_ID, SkipLink } from '@/components/ui/skip-link'
import type { Banner as BannerContent } from '@/lib/api/contracts/content'
import type { SearchPlace } from '@/lib/search/search-address'
import { Banner } from './banner'
import { Footer } from './footer'
import { Header } from './header/header'
import { BottomBar } from './navigation/bottom-bar'
import { PageBehaviours } from './page-behaviours'

interface SiteFrameProps extends ComponentProps<typeof Footer> {
  banner: BannerContent | null
  place: SearchPlace
  children: ReactNode
}

/** The default layout. */
export function SiteFrame({ banner, place, children, ...footer }: SiteFrameProps) {
  return (
    <div className="max-lg:pb-bottom-bar">
      {/* Before the page, so that it is listening when the page redirects as it mounts. */}
      <NavigationProgress />
      <SkipLink />
      {banner && <Banner {...banner} />}
      <Header place={place} />
      <main id={MAIN_ID} className="min-h-[75dvh]">
        {children}
      </main>
      <Footer {...footer} />
      <BottomBar />
      <PageBehaviours />
    </div>
  )
}
