import type { Member } from './member'

/** The full name, which a member who is still signing up or has closed their account may not have. */
export const nameForOperator = ({
  id,
  firstName,
  lastName,
}: Pick<Member, 'id' | 'firstName' | 'lastName'>) => ({
  id,
  name: `${firstName} ${lastName}`.trim() || `Member ${id}`,
})
