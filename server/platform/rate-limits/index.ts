export { clientAddress, noteSocketAddress } from './client-address'
export { limitRate, rateCounterSweep, refundTry } from './limit-rate'
