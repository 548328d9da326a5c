import type { Runtime } from '@/server/platform/runtime'
import { startupProblem } from '@/server/platform/startup-problem'
import { listings } from './tables'

/** Another currency would silently reprice every listing. They all share one, so any listing will tell. */
export async function assertCurrencyUnchanged({ db, config }: Pick<Runtime, 'db' | 'config'>) {
  const [listing] = await db.select({ currency: listings.currency }).from(listings).limit(1)
  if (listing && listing.currency !== config.currency) {
    throw startupProblem(
      `The setting CURRENCY is ${config.currency} but this database's listings are priced in ${listing.currency}, so set it back or use an empty database.`,
    )
  }
}
