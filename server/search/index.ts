export { countListingsByCategory } from './count-listings-by-category'
export { searchListings, suggestListings } from './search-listings'
export { readResults } from './read-results'
export { listOwnerListings, relatedListings } from './related-listings'
