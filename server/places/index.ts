export { loadSuburbs, type SuburbRecord } from './load-suburbs'
export { requireSuburb } from './require-suburb'
export { searchSuburbs } from './search-suburbs'
