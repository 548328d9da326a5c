import { randomUUID } from 'node:crypto'
import { open, unlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A temporary file whose name is removed at once, so that it goes when it is closed or the process dies. */
export async function openSpool() {
  const path = join(tmpdir(), `kitaroo-upload-${randomUUID()}`)
  const file = await open(path, 'ax+', 0o600)
  await unlink(path)
  let size = 0

  return {
    size: () => size,
    async append(bytes: Buffer) {
      await file.appendFile(bytes)
      size += bytes.length
    },
    async read() {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(size), 0, size, 0)
      return buffer.subarray(0, bytesRead)
    },
    close: () => file.close(),
  }
}

export type Spool = Awaited<ReturnType<typeof openSpool>>
