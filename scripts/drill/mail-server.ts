import { simpleParser, type ParsedMail } from 'mailparser'
import { SMTPServer } from 'smtp-server'
import { listenOnLoopback } from '../cluster/free-port'

const UNAVAILABLE = Object.assign(new Error('Service not available'), { responseCode: 421 })

/** An SMTP server on loopback that keeps what it gets. It turns every caller away while `isDown`. */
export async function startMailServer() {
  const state = { isDown: false, turnedAway: 0 }
  const received: Pick<ParsedMail, 'messageId' | 'text'>[] = []
  /** Set while the server hangs: the answers that it owes, by session. */
  let withheld: Map<string, () => void> | undefined

  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect(_, done) {
      if (state.isDown) state.turnedAway += 1
      done(state.isDown ? UNAVAILABLE : null)
    },
    onMailFrom(_, { id }, done) {
      if (withheld) withheld.set(id, done)
      else done()
    },
    onClose: ({ id }) => void withheld?.delete(id),
    onData(stream, _, done) {
      simpleParser(stream, { skipTextToHtml: true }).then(({ messageId, text }) => {
        received.push({ messageId, text })
        done()
      }, done)
    },
  })
  // A killed instance resets its connections.
  smtp.on('error', () => undefined)

  const url = `smtp://127.0.0.1:${await listenOnLoopback(smtp.server)}`
  return {
    url,
    state,
    received,
    /** Greets each caller and then says nothing, until `resume`. */
    hang: () => void (withheld ??= new Map()),
    callersKeptWaiting: () => withheld?.size ?? 0,
    resume() {
      withheld?.forEach((answer) => answer())
      withheld = undefined
    },
    close: () => smtp.close(),
  }
}
