import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Providers } from '@/components/shell/providers'
import { BRAND_NAME, BRAND_TAGLINE } from '@/lib/brand'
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
  }
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const { runtime, member } = await pageContext()
  const profile = member && presentProfile(member, runtime.clock.now())

  return (
    <html lang="en-AU" className={sans.variable}>
      <body>
        <Providers settings={publicSettings(runtime.config)} profile={profile}>
          {children}
        </Providers>
      </body>
    </html>
  )
}
