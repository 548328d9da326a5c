import { and, eq } from 'drizzle-orm'
import type { Member } from '@/server/accounts'
import { listings } from '@/server/listings/tables'
import { notFound } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { DEMO_LISTINGS } from '../catalogue'
import type { Item, Scene, Story } from './story'

const OPERATOR_KEY = 'alex'

function requireMember(members: Map<string, Member>, key: string) {
  const member = members.get(key)
  if (!member) throw notFound(`The demo member ${key}`)
  return member
}

async function requireItem({ db }: Runtime, owner: Member, ownerKey: string, name: string): Promise<Item> {
  const entry = DEMO_LISTINGS.find((each) => each.ownerKey === ownerKey && each.fields.name === name)
  const [listing] = await db
    .select({ id: listings.id, kit: listings.kit })
    .from(listings)
    .where(and(eq(listings.ownerId, owner.id), eq(listings.name, name)))
  if (!entry || !listing) throw notFound(`The demo listing "${name}"`)
  return { ...listing, name, pictures: entry.pictures }
}

export async function setScene(
  runtime: Runtime,
  members: Map<string, Member>,
  story: Story,
  present: Date,
): Promise<Scene> {
  const owner = requireMember(members, story.owner)
  const items = await Promise.all(story.items.map((name) => requireItem(runtime, owner, story.owner, name)))
  const renter = requireMember(members, story.renter)
  return {
    runtime,
    present,
    owner,
    renter,
    operator: requireMember(members, OPERATOR_KEY),
    items,
    orderId: '',
  }
}
