import { conflict } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'

export function requireSandbox({ config }: Runtime) {
  if (config.stripe) throw conflict('The sandbox is off while Stripe keys are set')
}
