import type { FoundListing, FoundMember } from '@/lib/api/contracts/console'
import type { Photo } from '@/lib/api/contracts/photos'
import type { Currency } from '@/lib/pricing/money'
import type { ReportReason, ReportSubject } from './reports'

interface Named {
  id: number
  name: string
}

/** What the console's pages show of one thing. Instants are ISO 8601. */
export interface DetailedMember extends FoundMember {
  slug: string
  phone: string | null
  place: string | null
  isPhoneVerified: boolean
  identityVerifiedAt: string | null
  suspendedAt: string | null
  mayBeVerified: boolean
  waitingCheck: { checkId: string; problem: string } | null
  score: { review_rate: number; reviews_count: number }
  cancellations: number
}

export interface DetailedListing extends Named {
  /** Null unless it is live. */
  publicPath: string | null
  state: FoundListing['state']
  takedownReason: string | null
  description: string
  photos: Photo[]
  owner: FoundMember
  place: string
  price: number
  deposit: number
  quantity: number
  currency: Currency
  createdAt: string
}

export interface DetailedReview {
  id: number
  orderId: string
  author: Named
  subject: Named
  rating: number
  text: string
  takedownReason: string | null
  createdAt: string
}

export interface DetailedReport {
  id: number
  subject: ReportSubject
  subjectId: number
  reporter: Named
  author: Named
  excerpt: string
  reason: ReportReason
  details: string
  createdAt: string
  outcome: 'upheld' | 'dismissed' | null
}

export interface ChatLine {
  id: number
  author: string
  at: string
  text: string
  /** Opens only with an operator's token. */
  photoUrl: string | null
}
