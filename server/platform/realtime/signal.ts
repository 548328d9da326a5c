import { z } from 'zod'
import { defineJob } from '../jobs/job'

export const SIGNAL_CHANNEL = 'kitaroo_realtime'

/** What a transaction tells whoever holds a member's sockets. */
export const signalSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('event'), memberId: z.int(), event: z.string(), data: z.unknown() }),
  z.object({ kind: z.literal('close'), memberId: z.int(), loginIds: z.array(z.int()).optional() }),
])

export type Signal = z.output<typeof signalSchema>

export const signalPusher = defineJob(
  'signal-pusher',
  z.object({ signal: signalSchema, queuedAt: z.iso.datetime() }),
)
