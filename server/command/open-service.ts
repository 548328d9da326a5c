import { format } from 'node:util'
import { setFlagsFromString } from 'node:v8'
import { keepModesApart } from '../demo'
import { assertCurrencySettles, assertPayoutsAreManual, requestComparison } from '../payments'
import type { Log } from '../platform/log'
import { installRuntime } from '../platform/runtime'
import { openRuntime } from '../runtime'
import type { Installation } from './installation'

/** On a machine with memory to spare, V8 lets garbage grow to several times what is in use before it collects. */
const HEAP_GROWTH = '--heap-growing-percent=30'

/** Next prints a failed page's error whole, with its query's parameters. The log leaves those out. */
function sendConsoleTo(log: Log) {
  for (const level of ['warn', 'error'] as const) {
    console[level] = (...parts: unknown[]) => {
      const err = parts.find((part) => part instanceof Error)
      log[level](err ? { err } : { text: format(...parts) }, 'a library reported a problem')
    }
  }
}

/** Opens the runtime of a process that stays up: the site or a worker. */
export async function openService(installation: Installation) {
  setFlagsFromString(HEAP_GROWTH)
  console.log('Opening and migrating the database…')
  const opened = await openRuntime(installation)
  const { runtime } = opened
  try {
    await keepModesApart(runtime)
    if (runtime.config.stripe) await assertCurrencySettles(runtime)
    if (!runtime.config.isDemo) await assertPayoutsAreManual(runtime)
    await requestComparison(runtime, runtime.db)
  } catch (error) {
    await opened.close()
    throw error
  }
  if (!runtime.config.isDemo) sendConsoleTo(runtime.log)
  installRuntime(runtime)
  return opened
}
