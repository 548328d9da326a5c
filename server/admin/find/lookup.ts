import { and, eq, ilike, or, type AnyColumn } from 'drizzle-orm'
import { normalisePhone } from '@/lib/accounts/phone'
import { idInPath } from '@/lib/api/fields'
import { members, nameAndEmail } from '@/server/accounts/tables'
import { containing } from '@/server/platform/like-pattern'

export interface Lookup<Filters extends readonly string[]> {
  search?: string
  filter?: Filters[number]
  page?: number
}

/** Reads "12", "#12" and "Order 12". Undefined for anything else, a phone number included. */
export function hasNumber(column: AnyColumn, search: string) {
  const { data } = idInPath.safeParse(search.replace(/^(order|member|listing)?\s*#?/i, ''))
  return data === undefined || normalisePhone(search) ? undefined : eq(column, data)
}

export function isMemberCalled(search: string) {
  const phone = normalisePhone(search)
  const words = search.split(' ').map((word) => ilike(nameAndEmail(members), containing(word)))
  return or(and(...words), phone ? eq(members.phone, phone) : undefined)
}
