import { z } from 'zod'
import { finishSandboxOnboarding } from '@/server/demo/sandbox/account-links'
import { newMember, publishCamera } from '../main-job/steps'
import type { Rig } from './rig'

const OWNERS = 5
const RENTERS = 6

/** More than the rent, so the provider would have room to refund or transfer twice. */
const DEPOSIT = { is_deposit: true, deposit: 500 }

const withId = z.object({ id: z.number() })

async function setUpPayouts({ site, provider }: Rig, token: string) {
  const profile = { legal_name: 'Demo Member', date_of_birth: '01/01/1990' }
  const path = `/api/settings/payouts/${(await site.post(withId, '/api/settings/payouts', profile, token)).id}`
  const { url } = await site.post(z.object({ url: z.string() }), `${path}/link`, {}, token)
  const linkId = /link_\w+/.exec(url)?.[0] ?? ''
  await provider.visit((runtime) => finishSandboxOnboarding(runtime, linkId, 'finished'))
  await site.post(z.object({ status: z.literal('active') }), `${path}/check`, {}, token)
}

async function newOwner(rig: Rig) {
  const token = await newMember(rig.site)
  await setUpPayouts(rig, token)
  return { token, listing: await publishCamera(rig.site, token, DEPOSIT) }
}

/** Owners with one camera each, and more renters than cameras. */
export async function gatherMembers(rig: Rig) {
  const [owners, renters] = await Promise.all([
    Promise.all(Array.from({ length: OWNERS }, () => newOwner(rig))),
    Promise.all(Array.from({ length: RENTERS }, () => newMember(rig.site))),
  ])
  return { owners, renters }
}

export type Members = Awaited<ReturnType<typeof gatherMembers>>
