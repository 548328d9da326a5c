import { createStore } from 'zustand/vanilla'
import type { ReportSubject } from '@/lib/admin/reports'
import type { Payout } from '@/lib/api/contracts/payouts'
import type { Photo } from '@/lib/api/contracts/photos'
import type { BlockedDatesChoice, DatesChoice } from '@/lib/availability/choices'
import type { ListingLocation } from '@/lib/listings/listing'
import type { Price } from '@/lib/pricing/price'
import type { SearchPlace } from '@/lib/search/search-address'

export type Popup =
  | { name: 'login' }
  | { name: 'register' }
  | { name: 'register-success' }
  | { name: 'password-restore'; email?: string }
  | { name: 'loader' }
  | { name: 'search' }
  | { name: 'report'; subject: ReportSubject; id: number }
  | { name: 'payout'; payout?: Payout }
  | { name: 'location'; current: SearchPlace }
  | { name: 'confirm-location'; location: ListingLocation }
  /** The quick view of a listing of either kind. */
  | { name: 'equipment'; slug: string; title: string; path: string; rental?: Price }
  | { name: 'lightbox'; title: string; photos: Photo[]; first: number }
  | ({ name: 'calendar' } & DatesChoice)
  | ({ name: 'blocked-dates' } & BlockedDatesChoice)

interface PopupsState {
  /** One popup at a time: opening another replaces it. */
  popup: Popup | null
  openPopup: (popup: Popup) => void
  closePopup: () => void
}

export const createPopupsStore = () =>
  createStore<PopupsState>((set) => ({
    popup: null,
    openPopup: (popup) => set({ popup }),
    closePopup: () => set({ popup: null }),
  }))
