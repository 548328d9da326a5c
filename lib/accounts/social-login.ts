export const PROVIDER_NAMES = { google: 'Google', facebook: 'Facebook' } as const

export type SocialProvider = keyof typeof PROVIDER_NAMES

/** No mail can reach this reserved domain. */
const NO_ADDRESS = '@no-address.invalid'

/** Stands in for the address that a provider did not give, until sign-up completion asks for one. */
export const standInEmail = (name: string) => name + NO_ADDRESS

export const lacksEmail = ({ email }: { email: string }) => email.endsWith(NO_ADDRESS)

export function providersOff(providers: SocialProvider[]) {
  const names = providers.map((provider) => PROVIDER_NAMES[provider]).join(' and ')
  return `Logging in with ${names} is off because this site has no keys for ${providers.length > 1 ? 'them' : 'it'}.`
}
