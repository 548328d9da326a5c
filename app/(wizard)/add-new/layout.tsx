import type { Metadata } from 'next'
import { headers } from 'next/headers'
import type { ReactNode } from 'react'
import { RememberOrigin } from '@/components/listings/wizard/remember-origin'

export const metadata: Metadata = { robots: { index: false } }

export default async function AddNewLayout({ children }: { children: ReactNode }) {
  // Unlike `document.referrer`, the header also follows navigation within the app.
  const referrer = URL.parse((await headers()).get('referer') ?? '')

  return (
    <>
      <RememberOrigin cameFrom={referrer && referrer.pathname + referrer.search} />
      {children}
    </>
  )
}
