import type { PublicListing } from '@/lib/api/contracts/listings'
import { formatDollars, type Currency } from '@/lib/pricing/money'
import { dailyPriceWithFee } from '@/lib/pricing/price-rental'

/** About what a search engine shows under a title. */
const LONGEST_SUMMARY = 160

export function listingSummary(listing: PublicListing, currency: Currency) {
  const price = formatDollars(dailyPriceWithFee(listing.price), currency)
  const deposit =
    listing.deposit > 0 ? ` plus a ${formatDollars(listing.deposit, currency)} refundable deposit` : ''
  const about = listing.type === 'equipment' ? listing.details : listing.overview
  const summary = `${price} a day${deposit}, in ${listing.location.suburb}. ${about.replace(/\s+/g, ' ')}`
  if (summary.length <= LONGEST_SUMMARY) return summary
  return `${summary.slice(0, summary.lastIndexOf(' ', LONGEST_SUMMARY - 1))}…`
}
