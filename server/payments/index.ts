export { assertCurrencySettles } from './assert-currency-settles'
export { carryOutMovesNow, moneyMoving, moneyRetry } from './carry-out-moves'
export { chargebackStatusOf } from './chargeback'
export { openConnectedAccount, unfinishedSetUpSteps } from './connected-account'
export { attachPayoutAccount, linkToStripe } from './link-to-stripe'
export { listMoneyCases } from './money-cases'
export { moneyOfOrders, OWED_STATUSES } from './money-of-orders'
export { moveIdOfRefund } from './move-kind'
export { clientSecretOf, openPayment } from './open-payment'
export { requestRefund, requestTransfer } from './pay-out-of-charges'
export { findPaymentByIntent, getPayment, isLost, paymentChanged, type Payment } from './payment'
export { readPayoutBalance } from './payout-balance'
export {
  changePayout,
  deletePayout,
  findPayoutProfile,
  findSupplier,
  listPayouts,
  savePayout,
} from './payout-profile'
export { assertPayoutsAreManual, findScheduleProblem, hasAutomaticPayouts } from './payout-schedule'
export { checkPayout } from './payout-status'
export { receiveAccountEvent, receiveWebhook } from './receive-webhook'
export { ownerRecheck, ownerRechecking } from './recheck-owners'
export { booksComparing } from './recovery/compare-books'
export { orderComparing } from './recovery/compare-order'
export { requestComparison } from './recovery/comparison-schedule'
export { disownCharge, findLostCapture } from './recovery/stray-payments'
export { refreshPayment } from './refresh-payment'
export { requestCapture, requestRelease } from './request-move'
export { resolveMoneyCase } from './resolve-money-case'
export { revokePayoutProfile } from './revoke-payout-profile'
export { readAvailable } from './shortfall'
export { AUTOMATIC_PAYOUTS } from './tell-operators'
export { platformAccountChecking, platformAccountWatch } from './watch-platform-account'
export { eraseUnusedPayoutProfile } from './erase-payout-profile'
export { isOwedMoney } from './is-owed-money'
