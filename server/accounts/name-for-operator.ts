import { fullName, type Member } from './member'

/** A member who is still signing up has no name yet. */
export const nameForOperator = (member: Pick<Member, 'id' | 'firstName' | 'lastName'>) => ({
  id: member.id,
  name: fullName(member) || `Member ${member.id}`,
})
