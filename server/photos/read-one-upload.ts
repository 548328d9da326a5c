import { invalid } from '@/server/platform/http/refusal'
import type { Upload } from './decode-photo'
import { readUploads } from './read-uploads'

export async function readOneUpload(request: Request, field: string): Promise<Upload> {
  let only: Upload | undefined
  for await (const upload of readUploads(request, field)) {
    if (only) throw invalid(field, 'Send one file')
    only = upload
  }
  if (!only) throw invalid(field, 'Choose a file')
  return only
}
