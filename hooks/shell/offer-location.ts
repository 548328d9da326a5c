import type { App } from '@/hooks/ui/app-context'
import { isInAustralia } from '@/lib/places/australia'

export async function offerLocation({ api, stores }: App, coords: GeolocationCoordinates) {
  const point = { lat: coords.latitude, long: coords.longitude }
  if (!isInAustralia(point)) return
  const location = await api('POST /api/reverse-geocode', { body: point })
  const { popup, openPopup } = stores.popups.getState()
  // The answer can come late, and must not replace a form that is being filled in.
  if (location && !popup) openPopup({ name: 'confirm-location', location })
}
