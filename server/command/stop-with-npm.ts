const CHECK_EVERY_MS = 100

/** How npm names `npm start`, `npm run dev` and `npx kitaroo`. */
const NPM_COMMANDS = ['start', 'dev', 'npx']

/**
 * npm runs a command through a shell, and passes a signal only to that shell. Debian's then exits without
 * passing it on, which would leave the server running with its port and its data directory.
 */
export function stopWithNpm() {
  if (!NPM_COMMANDS.includes(process.env.npm_lifecycle_event ?? '')) return
  const shell = process.ppid
  const watch = setInterval(() => {
    if (process.ppid === shell) return
    clearInterval(watch)
    process.kill(process.pid, 'SIGTERM')
  }, CHECK_EVERY_MS).unref()
}
