import { serveRendition } from '@/server/photos'
import { currentRuntime } from '@/server/platform/runtime'

export function GET(request: Request) {
  return serveRendition(currentRuntime(), new URL(request.url).pathname.slice('/media/'.length))
}
