import { once } from 'node:events'
import { createServer, type AddressInfo, type Server } from 'node:net'

/** Listens on loopback and gives the port, which the system chooses unless one is named. */
export async function listenOnLoopback(server: Server, port = 0) {
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return (server.address() as AddressInfo).port
}

/** All are held until the last is known, so no two are the same. */
export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer())
  const ports = await Promise.all(servers.map((server) => listenOnLoopback(server)))
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

export const freePort = async () => Number(await freePorts(1))
