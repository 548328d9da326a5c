import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { realpath, rm } from 'node:fs/promises'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { errorCode } from '../error-code'
import { startupProblem } from '../startup-problem'

/** macOS cuts a socket's path at 104 bytes. */
const LONGEST_SOCKET_PATH = 100

function socketPath(folder: string) {
  const name = `kitaroo-${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`
  const inFolder = join(folder, 'lock')
  return Buffer.byteLength(inFolder) <= LONGEST_SOCKET_PATH ? inFolder : join(tmpdir(), name)
}

async function answers(path: string) {
  const socket = connect(path)
  try {
    await once(socket, 'connect')
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}

export const isDataDirectoryInUse = (error: unknown) =>
  error instanceof Error && 'isDataDirectoryInUse' in error

/**
 * PGlite has no lock of its own, and a second process would silently lose rows. The lock is a listening
 * socket: the system closes it when its process dies, however that happens, so it is never stale and,
 * unlike a process id or a heartbeat, is not fooled by a reused id or a sleeping laptop.
 */
export async function lockDataDirectory(dataDir: string): Promise<() => Promise<void>> {
  const path = socketPath(await realpath(dataDir))
  const inUse = startupProblem(
    `The data directory ${dataDir} is in use by another Kitaroo process; stop that one or set DATA_DIR to another folder.`,
  )
  Object.assign(inUse, { isDataDirectoryInUse: true })
  const server = createServer((socket) => socket.destroy()).unref()
  const listen = () => once(server.listen(path), 'listening')

  try {
    await listen()
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw error
    if (await answers(path)) throw inUse
    await rm(path, { force: true })
    await listen().catch(() => Promise.reject(inUse))
  }
  return async () => void (await once(server.close(), 'close'))
}
