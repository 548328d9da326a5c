import { DAY_MS } from '@/lib/calendar/durations'

export const REVIEW_WINDOW_DAYS = 14
export const REVIEW_WINDOW_MS = REVIEW_WINDOW_DAYS * DAY_MS

export const TOP_RATING = 5
export const RATINGS = Array.from({ length: TOP_RATING }, (_, index) => index + 1)

/** A score is stored exactly, for sorting, and shown to one decimal. */
export const presentScore = ({ reviewScore, reviewCount }: { reviewScore: number; reviewCount: number }) => ({
  review_rate: Math.round(reviewScore * 10) / 10,
  reviews_count: reviewCount,
})

export const formatScore = (score: number) => score.toFixed(1)

/** A whole percent, or null for an owner who has had no request to answer. */
export function acceptancePercent({ accepted, refused }: { accepted: number; refused: number }) {
  const requests = accepted + refused
  return requests === 0 ? null : Math.round((accepted * 100) / requests)
}

export const formatAcceptance = (percent: number | null) => (percent === null ? 'New' : `${percent}%`)
