export { countListingsByCategory } from './count-listings-by-category'
export { searchListings, suggestListings } from './search-listings'
