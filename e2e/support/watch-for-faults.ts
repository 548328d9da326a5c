/** Records in `faults` whatever a page must never do: err, warn of hydration, break its CSP or call outside. */
export async function watchForFaults(context, faults) {
  context.on('console', (message) => {
    const isFault = message.type() === 'error' || /hydrat/i.test(message.text())
    if (isFault) faults.push(`console: ${message.text()} (${message.location().url})`)
  })
  context.on('weberror', (error) => faults.push(`uncaught: ${error.error().stack}`))

  await context.addInitScript(() => {
    document.addEventListener('securitypolicyviolation', (event) =>
      console.error(`CSP violation: ${event.violatedDirective} blocked ${event.blockedURI}`),
    )
  })
  await context.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => {
      faults.push(`outside request: ${route.request().url()}`)
      return route.abort()
    },
  )
}
