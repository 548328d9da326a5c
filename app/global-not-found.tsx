import type { Metadata } from 'next'
import { NOT_FOUND_TITLE, NotFoundMessage } from '@/components/shell/not-found-message'
import { BRAND_NAME } from '@/lib/site/brand'
import SiteLayout from './(site)/layout'
import RootLayout from './layout'

export const metadata: Metadata = { title: `${NOT_FOUND_TITLE} · ${BRAND_NAME}`, icons: '/icon.svg' }

/** For an address that matches no route. */
export default function GlobalNotFound() {
  return (
    <RootLayout>
      <SiteLayout>
        <NotFoundMessage />
      </SiteLayout>
    </RootLayout>
  )
}
