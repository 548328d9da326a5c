export const SEARCH_SORTS = ['relevance', 'distance', 'price_asc', 'price_desc', 'rating', 'newest'] as const

export type SearchSort = (typeof SEARCH_SORTS)[number]
