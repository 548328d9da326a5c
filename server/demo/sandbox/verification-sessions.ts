import { eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import type { IdentitySubmission } from '@/lib/api/contracts/demo'
import { routes } from '@/lib/routes/routes'
import { getMember } from '@/server/accounts'
import type { Database } from '@/server/platform/database/database'
import { insertRow, onlyRow } from '@/server/platform/database/rows'
import { conflict, notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { endpoint, found, invalidRequest, missing, newId, unixTime } from './endpoint'
import { formList, formMetadata, noParams } from './read-form'
import { requireSandbox } from './require-sandbox'
import { sandboxVerificationSessions as sessions } from './tables'
import { queueWebhook } from './webhooks'

type Session = typeof sessions.$inferSelect
type Status = 'requires_input' | 'processing' | 'verified' | 'canceled'

const FAILURE = { code: 'document_unverified_other', reason: 'The document could not be verified.' } as const

const OTHER_OUTPUTS = { address: null, email: null, id_number_type: null, phone: null }

function statusOf({ isCanceled, outcome }: Session): Status {
  if (isCanceled) return 'canceled'
  return outcome === null || outcome === 'failed' ? 'requires_input' : outcome
}

/** As at Stripe, the name on the document is left out unless it is asked for. */
function presentSession({ config }: Runtime, session: Session, expand: string[] = []) {
  const { id, outcome, documentName, isRedacted } = session
  const status = statusOf(session)
  const outputs = status === 'verified' && documentName ? { ...OTHER_OUTPUTS, ...documentName } : null
  return {
    id,
    object: 'identity.verification_session',
    type: 'document',
    status,
    last_error: status === 'requires_input' && outcome === 'failed' ? FAILURE : null,
    last_verification_report: session.reportId,
    verified_outputs: expand.includes('verified_outputs') ? outputs : undefined,
    redaction: isRedacted ? { status: 'redacted' } : null,
    url: status === 'requires_input' ? config.siteUrl + routes.demoIdentity(id) : null,
    metadata: session.metadata,
    created: unixTime(session.createdAt),
    livemode: false,
  } satisfies Partial<Stripe.Identity.VerificationSession>
}

const selectSession = (db: Database, id: string) => db.select().from(sessions).where(eq(sessions.id, id))

const updateSession = async (tx: Database, id: string, changes: Partial<Session>) =>
  onlyRow(await tx.update(sessions).set(changes).where(eq(sessions.id, id)).returning())

const create = endpoint(
  'POST /v1/identity/verification_sessions',
  z.strictObject({
    type: z.literal('document'),
    options: z.object({ document: z.object({ require_matching_selfie: z.stringbool() }) }).optional(),
    return_url: z.url(),
    metadata: formMetadata,
  }),
  async ({ runtime, tx, params: { return_url: returnUrl, metadata } }) => {
    const session = { id: newId('vs'), returnUrl, metadata, createdAt: runtime.clock.now() }
    return found(presentSession(runtime, await insertRow(tx, sessions, session)))
  },
)

const retrieve = endpoint(
  'GET /v1/identity/verification_sessions/{id}',
  z.strictObject({ expand: formList(z.literal('verified_outputs')).optional() }),
  async ({ runtime, tx, id, params }) => {
    const [session] = await selectSession(tx, id)
    if (!session) return missing('identity.verification_session', id)
    return found(presentSession(runtime, session, params.expand))
  },
)

const action = (name: string, allowedIn: Status[], changesTo: (status: Status) => Partial<Session>) =>
  endpoint(`POST /v1/identity/verification_sessions/{id}/${name}`, noParams, async ({ runtime, tx, id }) => {
    const [session] = await selectSession(tx, id).for('update')
    if (!session) return missing('identity.verification_session', id)
    const status = statusOf(session)
    if (session.isRedacted || !allowedIn.includes(status)) {
      return invalidRequest({
        message: `You cannot ${name} a session that is ${session.isRedacted ? 'redacted' : status}.`,
      })
    }
    return found(presentSession(runtime, await updateSession(tx, id, changesTo(status))))
  })

const cancel = action('cancel', ['requires_input'], () => ({ isCanceled: true }))

const redact = action('redact', ['requires_input', 'verified', 'canceled'], (status) => ({
  isRedacted: true,
  isCanceled: status !== 'verified',
  documentName: null,
  metadata: {},
}))

export const verificationSessionEndpoints = [create, retrieve, cancel, redact]

/** For the page that stands in for Stripe's. `outcome` is null until the check has been tried. */
export async function findSandboxIdentityCheck({ db, config }: Runtime, id: string) {
  if (config.stripe || !/^\w+$/.test(id)) return undefined
  const [session] = await selectSession(db, id)
  if (!session || session.isCanceled) return undefined
  return { id: session.id, outcome: session.outcome, returnUrl: session.returnUrl }
}

/** No document is scanned, so unless another name is given the member is taken to show their own. */
async function ownName(tx: Database, { metadata }: Session) {
  const { firstName, lastName } = await getMember(tx, Number(metadata.member_id))
  return { first_name: firstName, last_name: lastName }
}

/** A failed check may be tried again, and one that is processing awaits its outcome. A passed one is final. */
export async function finishSandboxIdentityCheck(runtime: Runtime, submission: IdentitySubmission) {
  requireSandbox(runtime)
  const { session_id: id, outcome, name } = submission
  return runtime.db.transaction(async (tx) => {
    const [session] = await selectSession(tx, id).for('update')
    if (!session) throw notFound('This identity check')
    if (session.isCanceled) throw conflict('This identity check was cancelled')

    if (session.outcome !== 'verified') {
      const reportId = session.outcome === 'processing' ? session.reportId : newId('vr')
      const documentName = name ?? (await ownName(tx, session))
      const submitted = presentSession(
        runtime,
        await updateSession(tx, id, { outcome, reportId, documentName }),
      )
      await queueWebhook(runtime, tx, `identity.verification_session.${submitted.status}`, submitted)
    }
    return { return_url: session.returnUrl }
  })
}
