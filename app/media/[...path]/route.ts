import { serveMedia } from '@/server/flows/serve-media'
import { currentRuntime } from '@/server/platform/runtime'

export const GET = (request: Request) => serveMedia(currentRuntime(), request)
