import { once } from 'node:events'
import type { Server } from 'node:http'
import type { Config } from '../platform/config/read-config'
import { errorCode } from '../platform/error-code'
import { startupProblem } from '../platform/startup-problem'

export async function listen(server: Server, { host, port }: Config) {
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    const code = errorCode(error)
    if (code === 'EADDRINUSE') {
      throw startupProblem(
        `Port ${port} is already in use; stop the program that has it or set PORT to another.`,
      )
    }
    if (code === 'EACCES')
      throw startupProblem(`This user may not listen on port ${port}; set PORT to one above 1023.`)
    throw startupProblem(`The setting HOST must be an address of this machine, and ${host} is not (${code}).`)
  }
}
