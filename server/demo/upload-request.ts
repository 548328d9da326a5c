import type { Upload } from '@/server/photos'
import type { Runtime } from '@/server/platform/runtime'

/** What a browser sends when a member picks this file. */
export function uploadRequest({ config }: Runtime, field: string, { name, bytes }: Upload) {
  const body = new FormData()
  body.set(field, new Blob([new Uint8Array(bytes)]), name)
  return new Request(config.siteUrl, { method: 'POST', body })
}
