export { default, metadata } from '../help/page'
