import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll } from 'vitest'

export const event = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n')

export const calendarFile = (...parts) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts, 'END:VCALENDAR', ''].join('\r\n')

/** An all-day event on each of these days, given as DD/MM/YYYY. */
export const busyOn = (...days) =>
  calendarFile(
    ...days.map((day) => event(`UID:${day}`, `DTSTART;VALUE=DATE:${day.split('/').reverse().join('')}`)),
  )

/** A web server on loopback. A test sets `answer`, and reads what was asked in `requests`. */
export function serveOnLoopback() {
  const server = createServer((request, response) => {
    served.requests.push(`${request.headers.host}${request.url}`)
    served.answer(response, request)
  })
  const served = { port: 0, requests: [], answer: (response, _request) => response.end() }

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    served.port = server.address().port
  })
  afterAll(() => {
    server.closeAllConnections()
    server.close()
  })
  return served
}
