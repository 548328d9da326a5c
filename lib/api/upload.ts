import { ApiError } from './api-error'
import { unwrap, type Connection } from './client'
import type { Call } from './contracts'
import type { ChatPhoto } from './contracts/messaging'
import type { OrderPhoto } from './contracts/orders-parts'
import type { Photo } from './contracts/photos'
import { SERVER_ERROR_MESSAGE } from './envelope'

export interface UploadOptions {
  /** The share of the file that has been sent, from 0 to 1. */
  onProgress: (share: number) => void
  signal: AbortSignal
}

function send(
  { baseUrl, token }: Connection,
  path: string,
  body: FormData,
  { onProgress, signal }: UploadOptions,
) {
  return new Promise<XMLHttpRequest>((resolve, reject) => {
    const request = new XMLHttpRequest()
    const bearer = token()
    request.open('POST', baseUrl + path)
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
async function upload<Stored>(
  connection: Connection,
  call: Call,
  file: File,
  options: UploadOptions,
  id = '',
) {
  const path = call.replace('POST ', '').replace(/\{\w+\}/, id)
  const body = new FormData()
  body.append('photos[]', file)
  const { status, responseText } = await send(connection, path, body, options)
  const [photo] = unwrap(connection, call, status, responseText) as Stored[]
  if (!photo) throw new ApiError(status, SERVER_ERROR_MESSAGE)
  return photo
}

export const uploadPhoto = (connection: Connection, file: File, options: UploadOptions) =>
  upload<Photo>(connection, 'POST /api/settings/listing/photos', file, options)

export const uploadChatPhoto = (connection: Connection, chatId: number, file: File, options: UploadOptions) =>
  upload<ChatPhoto>(connection, 'POST /api/chats/{id}/photos', file, options, String(chatId))

export const uploadOrderPhoto = (
  connection: Connection,
  orderId: string,
  file: File,
  options: UploadOptions,
) => upload<OrderPhoto>(connection, 'POST /api/orders/{orderId}/photos', file, options, orderId)
