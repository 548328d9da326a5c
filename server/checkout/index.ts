export { confirmPayment } from './confirm-payment'
export { paymentFollowing } from './follow-payment'
export { startCheckout } from './start-checkout'
