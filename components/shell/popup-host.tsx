'use client'

import { usePathname } from 'next/navigation'
import { lazy, Suspense, useEffect } from 'react'
import { useAppStore } from '@/hooks/ui/app-context'

const OpenPopup = lazy(async () => ({ default: (await import('./open-popup')).OpenPopup }))

export function PopupHost() {
  const { popup, closePopup } = useAppStore('popups', (state) => state)
  const pathname = usePathname()

  // A popup belongs to the page that opened it.
  useEffect(() => closePopup, [pathname, closePopup])

  return <Suspense>{popup && <OpenPopup popup={popup} />}</Suspense>
}
