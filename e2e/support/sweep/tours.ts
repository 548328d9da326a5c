import { CONSOLE_TOURS } from './console-tours'
import { LISTING_TOURS } from './listing-tours'
import { MEMBER_TOURS } from './member-tours'
import { ORDER_TOURS } from './order-tours'
import { PUBLIC_TOURS } from './public-tours'

/**
 * Every screen. A tour is one browser's walk through its `steps`, each of which is given what `prepare` answered.
 * `errors` matches the console errors that it provokes.
 */
export const TOURS = { ...ORDER_TOURS, ...PUBLIC_TOURS, ...LISTING_TOURS, ...MEMBER_TOURS, ...CONSOLE_TOURS }
