import { useApi, useSetProfile } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import type { Location } from '@/lib/api/fields'

export interface SignUpDetails {
  first_name: string
  last_name: string
  phone: string
  location: Location
  email?: string
}

/** Saves the details and sends the e-mail code that the next step asks for. */
export function useCompleteSignUp(onSaved: () => void, onCodeSent: () => void) {
  const api = useApi()
  const setProfile = useSetProfile()
  return useSingleMutation({
    async mutationFn(body: SignUpDetails) {
      const { profile } = await api('POST /api/register/completion', { body })
      onSaved()
      // If this fails, the next step offers to send the code.
      if (!profile.is_email_verified)
        await api('POST /api/verify/email/send').then(onCodeSent, () => undefined)
      setProfile(profile)
    },
  })
}
