export { requireSuburb } from './require-suburb'
