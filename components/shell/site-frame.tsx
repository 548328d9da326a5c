import type { ReactNode } from 'react'
import { BottomBar } from './bottom-bar'
import { Footer } from './footer'
import { Header } from './header'
import { MAIN_ID, SkipLink } from './skip-link'

/** The default layout. */
export function SiteFrame({ year, children }: { year: number; children: ReactNode }) {
  return (
    <div className="max-lg:pb-bottom-bar">
      <SkipLink />
      <Header />
      <main id={MAIN_ID} className="min-h-[75dvh]">
        {children}
      </main>
      <Footer year={year} />
      <BottomBar />
    </div>
  )
}
