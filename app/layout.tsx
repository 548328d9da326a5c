import clsx from 'clsx'
import type { Metadata } from 'next'
import { headers } from 'next/headers'
import type { ReactNode } from 'react'
import { AlertHost } from '@/components/shell/alert-host'
import { BannerScript } from '@/components/shell/banner'
import { DEMO_STRIP_HEIGHT, DemoStrip } from '@/components/shell/demo-strip'
import { LiveUpdates } from '@/components/shell/live-updates'
import { PopupHost } from '@/components/shell/popup-host'
import { Providers } from '@/components/shell/providers'
import { SessionKeeper } from '@/components/shell/session-keeper'
import { BRAND_NAME, BRAND_TAGLINE, SOCIAL_PICTURE } from '@/lib/site/brand'
import { presentProfile } from '@/server/accounts'
import { pageContext } from '@/server/flows/page-context'
import { publicSettings } from '@/server/platform/config/public-settings'
import { sans } from '@/styles/font'
import '@/styles/globals.css'

export async function generateMetadata(): Promise<Metadata> {
  const { runtime } = await pageContext()
  return {
    metadataBase: runtime.config.siteUrl,
    title: { default: `${BRAND_NAME}: ${BRAND_TAGLINE}`, template: `%s · ${BRAND_NAME}` },
    description: `${BRAND_TAGLINE}, across Australia.`,
    icons: '/icon.svg',
    openGraph: { type: 'website', siteName: BRAND_NAME, locale: 'en_AU', images: [SOCIAL_PICTURE] },
  }
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const { runtime, member } = await pageContext()
  const profile = member && presentProfile(member, runtime.clock.now())
  const settings = publicSettings(runtime.config)
  const nonce = (await headers()).get('x-nonce') ?? undefined

  return (
    <html lang="en-AU" className={sans.variable} suppressHydrationWarning>
      <body className={clsx('max-lg:has-data-menu:overflow-hidden', settings.isDemo && DEMO_STRIP_HEIGHT)}>
        <BannerScript nonce={nonce} />
        <Providers settings={settings} profile={profile}>
          <SessionKeeper profile={profile} />
          <LiveUpdates />
          {settings.isDemo && <DemoStrip />}
          {children}
          <PopupHost />
          <AlertHost />
        </Providers>
      </body>
    </html>
  )
}
