import { notFound } from '@/server/platform/http/refusal'
import { fail } from '@/server/platform/http/respond'
import { currentRuntime } from '@/server/platform/runtime'

/** Without this, `/api/nope` would match the listing page's `/{type}/{slug}` and answer in HTML. */
const unknownCall = () => fail(notFound('This address'), currentRuntime().log)

export {
  unknownCall as DELETE,
  unknownCall as GET,
  unknownCall as PATCH,
  unknownCall as POST,
  unknownCall as PUT,
}
