export { loadSuburbs, type SuburbRecord } from './load-suburbs'
export { requireSuburb } from './require-suburb'
export { searchSuburbs } from './search-suburbs'
export { reverseGeocode } from './reverse-geocode'
