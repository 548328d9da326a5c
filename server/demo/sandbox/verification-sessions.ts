import { eq } from 'drizzle-orm'
import type Stripe from 'stripe'
import { z } from 'zod'
import { routes } from '@/lib/routes'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/only-row'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { endpoint, found, missing, newId, unixTime } from './endpoint'
import { formMetadata, noParams } from './read-form'
import { requireSandbox } from './require-sandbox'
import { sandboxVerificationSessions as sessions } from './tables'
import { queueWebhook } from './webhooks'

type Session = typeof sessions.$inferSelect

const FAILURE = { code: 'document_unverified_other', reason: 'The document could not be verified.' } as const

const presentSession = ({ config }: Runtime, { id, outcome, metadata, createdAt }: Session) =>
  ({
    id,
    object: 'identity.verification_session',
    type: 'document',
    status: outcome === 'verified' ? 'verified' : 'requires_input',
    last_error: outcome === 'failed' ? FAILURE : null,
    url: outcome === 'verified' ? null : config.siteUrl + routes.demoIdentity(id),
    metadata,
    created: unixTime(createdAt),
    livemode: false,
  }) satisfies Partial<Stripe.Identity.VerificationSession>

const selectSession = (db: Database, id: string) => db.select().from(sessions).where(eq(sessions.id, id))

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
    return found(presentSession(runtime, onlyRow(await tx.insert(sessions).values(session).returning())))
  },
)

const retrieve = endpoint(
  'GET /v1/identity/verification_sessions/{id}',
  noParams,
  async ({ runtime, tx, id }) => {
    const [session] = await selectSession(tx, id)
    return session ? found(presentSession(runtime, session)) : missing('identity.verification_session', id)
  },
)

export const verificationSessionEndpoints = [create, retrieve]

/** For the page that stands in for Stripe's. `outcome` is null until the check has been tried. */
export async function findSandboxIdentityCheck({ db, config }: Runtime, id: string) {
  if (config.stripe || !/^\w+$/.test(id)) return undefined
  const [session] = await selectSession(db, id)
  return session && { id: session.id, outcome: session.outcome, returnUrl: session.returnUrl }
}

/** A failed check may be tried again; a passed one is final. */
export async function finishSandboxIdentityCheck(
  runtime: Runtime,
  id: string,
  outcome: 'verified' | 'failed',
) {
  requireSandbox(runtime)
  return runtime.db.transaction(async (tx) => {
    const [session] = await selectSession(tx, id).for('update')
    if (!session) throw notFound('This identity check')

    if (session.outcome !== 'verified') {
      await tx.update(sessions).set({ outcome }).where(eq(sessions.id, id))
      const finished = presentSession(runtime, { ...session, outcome })
      await queueWebhook(runtime, tx, `identity.verification_session.${finished.status}`, finished)
    }
    return { return_url: session.returnUrl }
  })
}
