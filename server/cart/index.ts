export { addToCart } from './add-to-cart'
export { changeCartDates } from './change-dates'
export { emptyCart } from './empty-cart'
export { AMOUNT_TOO_HIGH, costsTooMuch, findProblems } from './find-problems'
export { findGroupAndLockListings, lockCart, priceGroup, ratesOf, timeZoneOf, type Group } from './group'
export {
  abandonCheckout,
  completeCheckout,
  endCheckout,
  keepCheckout,
  liveCheckoutOf,
} from './group-checkout'
export { listCart } from './list-cart'
export { removeFromCart } from './remove-from-cart'
export { savePreferences } from './save-preferences'
export { withdrawListings } from './withdraw-listings'
