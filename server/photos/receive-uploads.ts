import { invalid, isRefusal } from '@/server/platform/http/refusal'
import { storageError } from '@/server/platform/storage/fault'
import type { Upload } from './decode-photo'
import { FILES_BUDGET } from './decoding-memory'
import { readMultipart } from './read-multipart'
import { shareBudget } from './share-budget'
import { openSpool, type Spool } from './spool'

const withinBudget = shareBudget(FILES_BUDGET)

/** Lends a file's bytes, once there is memory for them. */
type OpenUpload = <Result>(handle: (upload: Upload) => Promise<Result>) => Promise<Result>

const opener =
  (name: string, spool: Spool): OpenUpload =>
  (handle) =>
    withinBudget(async () => handle({ name, bytes: await spool.read() }), spool.size())

/** Files wait on disk, so neither many senders nor slow ones hold any memory. */
export async function receiveUploads<Result>(
  request: Request,
  field: string,
  handle: (uploads: OpenUpload[]) => Promise<Result>,
) {
  const spools = new Map<{ name: string }, Spool>()

  async function receive() {
    for await (const { file, bytes } of readMultipart(request, field)) {
      const spool = spools.get(file) ?? (await openSpool())
      spools.set(file, spool)
      await spool.append(bytes)
    }
  }

  try {
    await receive().catch((error: unknown) => {
      throw isRefusal(error) ? error : storageError(error)
    })
    return await handle([...spools].map(([{ name }, spool]) => opener(name, spool)))
  } finally {
    await Promise.all([...spools.values()].map((spool) => spool.close()))
  }
}

export const receiveOneUpload = <Result>(
  request: Request,
  field: string,
  handle: (upload: Upload) => Promise<Result>,
) =>
  receiveUploads(request, field, ([open, ...others]) => {
    if (!open) throw invalid(field, 'Choose a file')
    if (others.length > 0) throw invalid(field, 'Send one file')
    return open(handle)
  })
