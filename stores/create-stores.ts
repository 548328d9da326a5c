import type { Profile } from '@/lib/api/contracts/accounts'
import { createAlertsStore } from './alerts'
import { createCartStore } from './cart'
import { createCountersStore } from './counters'
import { createPopupsStore } from './popups'
import { createSessionStore } from './session'

/** Stores are made for each page load: at module level the server would share them between visitors. */
export const createStores = (profile: Profile | null) => ({
  alerts: createAlertsStore(),
  cart: createCartStore(),
  counters: createCountersStore(),
  popups: createPopupsStore(),
  session: createSessionStore(profile),
})

export type Stores = ReturnType<typeof createStores>
