import { useIsMutating, useQueryClient } from '@tanstack/react-query'
import { usePathname, useRouter } from 'next/navigation'
import { useApp, useShowAlert } from '@/hooks/app-context'
import { useSingleMutation } from '@/hooks/shell/use-single-mutation'
import { ACCOUNT_STATUS } from '@/lib/account-rules'
import { messageOf } from '@/lib/api/api-error'
import type { Login } from '@/lib/api/contracts/accounts'
import { SERVER_ERROR_MESSAGE } from '@/lib/api/envelope'
import { routes } from '@/lib/routes'
import { loadPage } from '@/lib/session/load-page'

export interface Credentials {
  email: string
  password: string
  remember?: boolean
}

const mutationKey = ['get-in']
const FORM_PAGES: string[] = [routes.login, routes.signUp]

export const useIsGettingIn = () => useIsMutating({ mutationKey }) > 0

/** Logs in or registers. The form pages move on afterwards; a popup leaves its page as it was. */
export function useGetIn(call: 'POST /api/login' | 'POST /api/register') {
  const { api, cookies, stores } = useApp()
  const pathname = usePathname()
  const router = useRouter()
  const queryClient = useQueryClient()
  const showAlert = useShowAlert()
  const isOnFormPage = FORM_PAGES.includes(pathname)

  function goToCompletion() {
    if (pathname === routes.home) cookies.takeSavedPath()
    else if (!isOnFormPage) cookies.saveCurrentPath()
    loadPage(routes.signUpCompletion)
  }

  function enter(login: Login, { remember = true }: Credentials) {
    cookies.save(login, remember)
    if (login.profile.status === ACCOUNT_STATUS.incomplete) return goToCompletion()

    const savedPath = cookies.takeSavedPath()
    if (isOnFormPage) return loadPage(savedPath)
    stores.session.getState().setProfile(login.profile)
    stores.popups.getState().closePopup()
    void queryClient.invalidateQueries()
    router.refresh()
  }

  const { mutate, error, isPending, isSuccess } = useSingleMutation({
    mutationKey,
    mutationFn: (body: Credentials) => api(call, { body }),
    // Waiting for the network would leave a popup that cannot be closed.
    networkMode: 'always',
    onSuccess: enter,
    onError(failure) {
      if (!messageOf(failure, '')) showAlert({ type: 'error', title: 'Error', text: SERVER_ERROR_MESSAGE })
    },
  })
  return { submit: mutate, isLoading: isPending || isSuccess, refusal: messageOf(error, '') }
}
