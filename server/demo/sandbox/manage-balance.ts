import type { BalanceChange } from '@/lib/api/contracts/demo'
import { invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { lockAvailable, readBalance } from './balance'
import { payOut, readPayoutInterval, setPayoutInterval, topUp } from './platform-account'
import { requireSandbox } from './require-sandbox'

export async function readSandboxBalance(runtime: Runtime) {
  requireSandbox(runtime)
  const { db } = runtime
  return { ...(await readBalance(runtime, db)), payout_interval: await readPayoutInterval(db) }
}

/** What an operator does in Stripe's dashboard. */
export async function changeSandboxBalance(runtime: Runtime, change: BalanceChange) {
  requireSandbox(runtime)
  await runtime.db.transaction(async (tx) => {
    // The schedule's row is locked before the balance, as an automatic payout does.
    if (change.payout_interval) await setPayoutInterval(runtime, tx, change.payout_interval)
    if (change.top_up) await topUp(runtime, tx, change.top_up)
    if (!change.pay_out) return
    if (change.pay_out > (await lockAvailable(runtime, tx)))
      throw invalid('pay_out', 'That is more than is available')
    await payOut(runtime, tx, change.pay_out)
  })
  return readSandboxBalance(runtime)
}
