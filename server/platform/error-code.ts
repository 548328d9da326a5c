/**
 * Server code is loaded twice, by the command and by Next, so `instanceof` fails on our own classes.
 * Errors are told apart by their code. Drizzle wraps the driver's error, hence the walk down `cause`.
 */
export function errorCode(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null) return undefined
  if ('code' in error && typeof error.code === 'string') return error.code
  return 'cause' in error ? errorCode(error.cause) : undefined
}
