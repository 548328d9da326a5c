export { clientAddress, noteSocketAddress } from './client-address'
export { limitRate, rateCounterSweep, uncountTry } from './limit-rate'
