import { useEffect } from 'react'
import { useApp } from '@/hooks/ui/app-context'
import { readStored, writeStored } from '@/lib/browser/storage'
import { offerLocation } from './offer-location'

/** Asks a visitor once for the browser's position. Any failure leaves the default location, silently. */
export function useLocationQuestion() {
  const app = useApp()

  useEffect(() => {
    if (app.cookies.token() || readStored('locationOptOut') || !('geolocation' in navigator)) return
    writeStored('locationOptOut', 'true')
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => void offerLocation(app, coords).catch(() => undefined),
    )
  }, [app])
}
