import { ApiError } from './api-error'
import { unwrap, type Connection } from './client'
import type { Photo } from './contracts/photos'
import { SERVER_ERROR_MESSAGE } from './envelope'

const CALL = 'POST /api/settings/listing/photos'

interface UploadOptions {
  /** The share of the file that has been sent, from 0 to 1. */
  onProgress: (share: number) => void
  signal: AbortSignal
}

function send({ baseUrl, token }: Connection, body: FormData, { onProgress, signal }: UploadOptions) {
  return new Promise<XMLHttpRequest>((resolve, reject) => {
    const request = new XMLHttpRequest()
    const bearer = token()
    request.open('POST', baseUrl + CALL.replace('POST ', ''))
    if (bearer) request.setRequestHeader('authorization', `Bearer ${bearer}`)
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(total ? loaded / total : 0))
    request.addEventListener('load', () => resolve(request))
    for (const failure of ['error', 'abort']) {
      request.addEventListener(failure, () => reject(new ApiError(0, SERVER_ERROR_MESSAGE)))
    }
    signal.addEventListener('abort', () => request.abort())
    request.send(body)
  })
}

/** One request a file, so that each has its own progress and fails alone. */
export async function uploadPhoto(connection: Connection, file: File, options: UploadOptions) {
  const body = new FormData()
  body.append('photos[]', file)
  const { status, responseText } = await send(connection, body, options)
  const [photo] = unwrap(connection, CALL, status, responseText) as Photo[]
  if (!photo) throw new ApiError(status, SERVER_ERROR_MESSAGE)
  return photo
}
