import { useApp, useShowAlert } from '@/hooks/ui/app-context'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import type { SocialProvider } from '@/lib/accounts/social-login'
import { messageOf } from '@/lib/api/api-error'
import { SERVER_ERROR_MESSAGE } from '@/lib/api/envelope'
import { SECOND_MS } from '@/lib/calendar/durations'
import { useEnter } from './use-enter'

const READING_MS = 10 * SECOND_MS

/** Trades a provider's token for a login, behind the loader popup. A failure brings back whatever that replaced. */
export function useSocialLogin(provider: SocialProvider) {
  const { api, stores } = useApp()
  const showAlert = useShowAlert()
  const { enter } = useEnter()

  const reportFailure = (error?: unknown) =>
    showAlert({
      type: 'error',
      title: 'Error',
      text: messageOf(error) || SERVER_ERROR_MESSAGE,
      timer: READING_MS,
    })

  const { mutate } = useSingleMutation({
    async mutationFn(token: string) {
      const { popup: before, openPopup, closePopup } = stores.popups.getState()
      openPopup({ name: 'loader' })
      try {
        enter(
          await api('POST /api/login/{provider}', { params: { provider }, body: { access_token: token } }),
        )
      } catch (error) {
        if (before) openPopup(before)
        else closePopup()
        reportFailure(error)
      }
    },
  })
  return { logIn: mutate, reportFailure }
}
