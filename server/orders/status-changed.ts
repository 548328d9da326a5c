import { z } from 'zod'
import { defineJob } from '@/server/platform/jobs/job'

/** Tells the features above orders that one of an owner's orders has a new status. */
export const orderStatusChanged = defineJob('order-status-changed', z.object({ ownerId: z.int() }))
