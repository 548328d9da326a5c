import { IDLE_LOGIN_MS, REMEMBERED_LOGIN_MS, RESET_LINK_MINUTES } from '@/lib/accounts/lifetimes'
import { POLICY_SHARED_UNTIL } from '@/lib/accounts/trust'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/lib/calendar/durations'
import type { Article } from '@/lib/content/article'
import { fillFacts, type Facts } from '@/lib/content/facts'
import { CANCELLATION_HOURS } from '@/lib/orders/cancellation-terms'
import { CHECKOUT_HOLD_MS, CLAIM_WINDOW_MS, REQUEST_LIFETIME_MS } from '@/lib/orders/lifecycle'
import { COMMUNITY_FEE_PERCENT } from '@/lib/pricing/line-kinds'
import { BRAND_NAME } from '@/lib/site/brand'
import { LIMITS } from '@/lib/site/limits'
import type { Config } from '@/server/platform/config/read-config'

function describeOwnersCosts({ ownerCommissionPercent: commission, depositCostPercent: cost }: Config) {
  const onRent =
    commission === 0 ? 'Owners pay no commission.' : `Owners pay a commission of ${commission}% of the rent.`
  const onDeposit = `When an owner asks for a deposit, ${cost}% of it comes out of their rent to cover the card fee.`
  return cost === 0 ? onRent : `${onRent} ${onDeposit}`
}

export const factsOf = (config: Config): Facts => ({
  brand: BRAND_NAME,
  feePercent: COMMUNITY_FEE_PERCENT,
  commissionSentence: describeOwnersCosts(config),
  holdMinutes: CHECKOUT_HOLD_MS / MINUTE_MS,
  requestHours: REQUEST_LIFETIME_MS / HOUR_MS,
  claimHours: CLAIM_WINDOW_MS / HOUR_MS,
  fullRefundHours: CANCELLATION_HOURS.fullRefundNotice,
  halfRefundHours: CANCELLATION_HOURS.halfRefundNotice,
  graceHours: CANCELLATION_HOURS.grace,
  photosPerListing: LIMITS.photosPerListing,
  policySharedUntil: POLICY_SHARED_UNTIL,
  idleMinutes: IDLE_LOGIN_MS / MINUTE_MS,
  resetMinutes: RESET_LINK_MINUTES,
  rememberedDays: REMEMBERED_LOGIN_MS / DAY_MS,
})

/** Fills each `{{name}}` from the rule that the code applies, so the text stays true when a rule changes. */
export function quoteFacts<Text extends Article>(config: Config, article: Text): Text {
  const fill = (text: string) => fillFacts(factsOf(config), text)
  return { ...article, title: fill(article.title), summary: fill(article.summary), body: fill(article.body) }
}
