import { AsyncLocalStorage } from 'node:async_hooks'
import type { DatabaseFault } from './fault'

export interface RequestScope {
  /** The latest that one of the request's queries met. */
  fault?: DatabaseFault
}

/** Somebody is waiting for whatever runs in this, so its queries have a time limit and connections of their own. */
export const requestScope = new AsyncLocalStorage<RequestScope | undefined>()
