import { expect } from '@playwright/test'
import { open } from './screens'

/** Opens a page and waits until it is listening, so that what it shows next can only have been pushed. Gives the socket. */
export async function openLive(page, path) {
  let listening
  const watch = (socket) =>
    socket.on('framereceived', ({ payload }) => {
      if (payload.includes('subscription_succeeded')) listening = socket
    })
  page.on('websocket', watch)
  await open(page, path)
  await expect.poll(() => listening?.url()).toBeDefined()
  page.off('websocket', watch)
  return listening
}
