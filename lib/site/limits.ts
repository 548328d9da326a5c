const MEGABYTE = 1024 * 1024

/** Past any of these, the answer is a refusal that names the limit. */
export const LIMITS = {
  photoBytes: 40 * MEGABYTE,
  photoPixels: 120_000_000,
  photosPerListing: 20,
  /** How long an upload that nothing uses is kept after it was made, or its draft was last opened. */
  unusedPhotoDays: 30,
  jsonBodyBytes: MEGABYTE,
  titleLength: 120,
  detailsLength: 5000,
  openReports: 20,
  messageLength: 5000,
  checkoutNoteLength: 1000,
  reviewLength: 2000,
  addressLength: 300,
  /** In a kit, or in one of a studio’s lists of features. */
  listItems: 100,
  blockedDays: 2000,
  pickupAheadDays: 365,
  rentalDays: 365,
  cartGroupLines: 100,
  favourites: 200,
  liveCheckouts: 5,
  pendingOrders: 20,
  /** For prices and counts. Postcodes, phones and ABNs are text. */
  number: 100_000,
  percent: 99,
  payableDollars: 999_999,
} as const
