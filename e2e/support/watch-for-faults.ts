/** Records in `faults` whatever a page must never do: err, warn of hydration, break its CSP or call outside. */
export async function watchForFaults(context, faults) {
  context.on('console', (message) => {
    const isFault = message.type() === 'error' || /hydrat/i.test(message.text())
    if (isFault) faults.push(`console: ${message.text()} (${message.location().url})`)
  })
  context.on('weberror', (error) => faults.push(`uncaught: ${error.error().stack}`))
  // The browser's flags make such a request fail. A route could too, but any route turns the cache off.
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url())
    const isOutside = protocol.startsWith('http') && hostname !== '127.0.0.1'
    if (isOutside) faults.push(`outside request: ${request.url()}`)
  })

  await context.addInitScript(() => {
    document.addEventListener('securitypolicyviolation', (event) =>
      console.error(`CSP violation: ${event.violatedDirective} blocked ${event.blockedURI}`),
    )
  })
}
