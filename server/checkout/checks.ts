import { isDeepStrictEqual } from 'node:util'
import { ACCOUNT_STATUS } from '@/lib/accounts/account-rules'
import { LIMITS } from '@/lib/site/limits'
import { accountStatus } from '@/server/accounts'
import { findProblems, priceGroup, type Group } from '@/server/cart'
import { countOrders } from '@/server/orders'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import type { Runtime } from '@/server/platform/runtime'

export const keepsAgreedPrice = (group: Group, now: Date) =>
  isDeepStrictEqual(group.checkout?.price, priceGroup(group, now))

/** The checks made before a card is asked for, and again when its payment lands. */
export async function checkoutProblem(runtime: Runtime, tx: Database, group: Group) {
  const { renter } = group
  if (accountStatus(renter) === ACCOUNT_STATUS.incomplete) return 'Finish signing up before you pay'
  if (!renter.emailVerifiedAt) return 'Verify your e-mail address before you pay'
  if ((await countOrders(tx, renter.id, 'renter', ['Pending'])) >= LIMITS.pendingOrders) {
    return `You can have at most ${LIMITS.pendingOrders} requests waiting for an answer`
  }
  return onlyRow(await findProblems(runtime, tx, [group])).problem
}
