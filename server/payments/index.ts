export { assertCurrencySettles } from './assert-currency-settles'
export { carryOutMovesNow, moneyMoving, moneyRetry } from './carry-out-moves'
export { chargebackStatusOf } from './chargeback'
export { attachPayoutAccount, linkToStripe } from './link-to-stripe'
export { listMoneyCases } from './money-cases'
export { moneyOfOrders } from './money-of-orders'
export { clientSecretOf, openPayment } from './open-payment'
export { requestRefund, requestTransfer } from './pay-out-of-charges'
export { findPaymentByIntent, getPayment, paymentChanged, type Payment } from './payment'
export { readPayoutBalance } from './payout-balance'
export {
  changePayout,
  deletePayout,
  findPayoutProfile,
  findSupplier,
  listPayouts,
  savePayout,
} from './payout-profile'
export { checkPayout } from './payout-status'
export { receiveAccountEvent, receiveWebhook } from './receive-webhook'
export { refreshPayment } from './refresh-payment'
export { requestCapture, requestRelease } from './request-move'
export { resolveMoneyCase } from './resolve-money-case'
export { eraseUnusedPayoutProfile } from './erase-payout-profile'
export { isOwedMoney } from './is-owed-money'
