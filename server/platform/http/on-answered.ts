import type { ServerResponse } from 'node:http'

/** What nginx records when the client leaves first. */
const CLIENT_LEFT = 499

/** Reports every request once, including one that hung until its client gave up. */
export function onAnswered(response: ServerResponse, report: (status: number) => void) {
  response.once('close', () => report(response.writableEnded ? response.statusCode : CLIENT_LEFT))
}
