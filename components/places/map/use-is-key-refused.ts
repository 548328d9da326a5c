import { useStore } from 'zustand'
import { createStore } from 'zustand/vanilla'

/** Google's script is loaded once for the page, so its verdict holds for every later map. */
const isKeyRefused = createStore(() => false)

// The script loads even with a bad key, and says so only by calling this global. Maps never render on the server.
Object.assign(window, { gm_authFailure: () => isKeyRefused.setState(true) })

export const useIsKeyRefused = () => useStore(isKeyRefused)
