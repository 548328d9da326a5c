'use client'

import { useEffect, useState } from 'react'
import { DemoStrip } from '@/components/shell/demo-strip'
import { ErrorScreen } from '@/components/shell/error-screen'
import { BRAND_NAME } from '@/lib/site/brand'
import { sans } from '@/styles/font'
import '@/styles/globals.css'

/** Stands in for the root layout, and so has no settings. Only a demo answers at the demo's clock. */
export default function GlobalError({ error }: { error: Error }) {
  const [isDemo, setDemo] = useState(false)
  useEffect(() => {
    fetch('/api/demo/clock').then(
      ({ ok }) => setDemo(ok),
      () => undefined,
    )
  }, [])

  return (
    <html lang="en-AU" className={sans.variable}>
      <body>
        <title>{BRAND_NAME}</title>
        {isDemo && <DemoStrip />}
        <ErrorScreen error={error} />
      </body>
    </html>
  )
}
