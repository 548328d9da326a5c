import { createReadStream, createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { Header, Parser, Pax } from 'tar'

const BLOCK = 512

export interface Entry {
  path: string
  bytes: Uint8Array
}

async function* asTar(entries: AsyncIterable<Entry>) {
  const mtime = new Date()
  for await (const { path, bytes } of entries) {
    const header = Buffer.alloc(BLOCK)
    const isPathTooLong = new Header({ path, type: 'File', size: bytes.length, mode: 0o600, mtime }).encode(
      header,
    )
    if (isPathTooLong) yield new Pax({ path }).encode()
    yield Buffer.concat([header, bytes, Buffer.alloc((BLOCK - (bytes.length % BLOCK)) % BLOCK)])
  }
  yield Buffer.alloc(2 * BLOCK)
}

/** Writes a .tar.gz that only its owner may read, holding one entry in memory at a time. */
export const writeArchive = (file: string, entries: AsyncIterable<Entry>) =>
  pipeline(asTar(entries), createGzip({ level: 1 }), createWriteStream(file, { mode: 0o600, flush: true }))

/** Reads no further ahead than its caller, and throws when the archive is damaged or cut short. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const ready: Entry[] = []
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      const chunks: Buffer[] = []
      entry.on('end', () => void ready.push({ path: entry.path, bytes: Buffer.concat(chunks) }))
      entry.on('data', (chunk) => void chunks.push(chunk))
    },
  })
  const unzipped = createGunzip()
  // A failure here also destroys `unzipped`, which throws it below.
  pipeline(createReadStream(file), unzipped).catch(() => undefined)

  for await (const chunk of unzipped as AsyncIterable<Buffer>) {
    parser.write(chunk)
    yield* ready.splice(0)
  }
}
