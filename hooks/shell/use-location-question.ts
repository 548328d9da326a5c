import { useEffect } from 'react'
import { useApp } from '@/hooks/app-context'
import { isInAustralia } from '@/lib/australia'
import { readStored, writeStored } from '@/lib/session/local-storage'

/** Asks a visitor once for the browser's position. Any failure leaves the default location, silently. */
export function useLocationQuestion() {
  const { api, cookies, stores } = useApp()

  useEffect(() => {
    if (cookies.token() || readStored('locationOptOut') || !('geolocation' in navigator)) return
    writeStored('locationOptOut', 'true')

    async function offer({ coords }: GeolocationPosition) {
      const point = { lat: coords.latitude, long: coords.longitude }
      if (!isInAustralia(point)) return
      const location = await api('POST /api/reverse-geocode', { body: point })
      const { popup, openPopup } = stores.popups.getState()
      // The answer can come late, and must not replace a form that is being filled in.
      if (location && !popup) openPopup({ name: 'confirm-location', location })
    }
    navigator.geolocation.getCurrentPosition((position) => void offer(position).catch(() => undefined))
  }, [api, cookies, stores])
}
