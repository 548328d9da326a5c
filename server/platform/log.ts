import { AsyncLocalStorage } from 'node:async_hooks'
import { pino, stdSerializers, type DestinationStream, type Logger } from 'pino'
import type { Config } from './config/read-config'
import { redact } from './redact'

export type Log = Logger

/** Every line logged while a request is handled carries its id. */
export const requestIds = new AsyncLocalStorage<string>()

/** A failed query's error quotes its parameters, which may be personal. The driver's error beneath does not. */
function serialiseError(error: unknown): unknown {
  if (!(error instanceof Error)) return redact(String(error))
  if ('params' in error && error.cause) return serialiseError(error.cause)
  const { type, message, stack, code } = stdSerializers.err(error) as Record<string, unknown>
  return redactValues({ type, message, stack, code })
}

const redactValues = (fields: Record<string, unknown>) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, typeof value === 'string' ? redact(value) : value]),
  )

export const createLog = (level: Config['logLevel'], destination?: DestinationStream): Log =>
  pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }), log: redactValues },
      serializers: { err: serialiseError },
      mixin: () => ({ requestId: requestIds.getStore() }),
    },
    destination,
  )
