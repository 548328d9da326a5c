import { pino, stdSerializers, type Logger } from 'pino'
import type { Config } from './config/read-config'

export type Log = Logger

/** A failed query's error quotes its parameters, which may be personal. The driver's error beneath does not. */
function serialiseError(error: unknown): unknown {
  if (!(error instanceof Error)) return error
  if ('params' in error && error.cause) return serialiseError(error.cause)
  const { type, message, stack, code } = stdSerializers.err(error) as Record<string, unknown>
  return { type, message, stack, code }
}

export const createLog = (level: Config['logLevel']): Log =>
  pino({
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: serialiseError },
  })
