import { PROVIDER_NAMES, type SocialProvider } from '@/lib/accounts/social-login'
import { conflict, refusal } from '@/server/platform/http/refusal'

/** Whom a provider says that a token belongs to. */
export interface Person {
  subject: string
  email?: string
  /** True only when the provider keeps the mailbox itself. */
  isEmailProven: boolean
  firstName?: string
  lastName?: string
}

export const notSetUp = (provider: SocialProvider) =>
  conflict(`Logging in with ${PROVIDER_NAMES[provider]} is not set up on this site`)

export const notConfirmed = (provider: SocialProvider) =>
  refusal(401, `${PROVIDER_NAMES[provider]} did not confirm your login. Try again`)
