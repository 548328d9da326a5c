import { useMutation } from '@tanstack/react-query'
import { useApp, useShowAlert } from '@/hooks/ui/app-context'
import { messageOf } from '@/lib/api/api-error'
import type { Login } from '@/lib/api/contracts/accounts'
import { loadPage } from '@/lib/browser/load-page'
import { adminRoutes } from '@/lib/routes/admin-routes'

/** Becomes whoever the request logs in, in place of any member who is logged in now. An operator lands in the console. */
export function useDemoLogin(request: () => Promise<Login>) {
  const { cookies } = useApp()
  const showAlert = useShowAlert()
  const { mutate, isPending, isSuccess } = useMutation({
    mutationFn: request,
    onSuccess(login) {
      cookies.save(login, true)
      const savedPath = cookies.takeSavedPath()
      loadPage(login.profile.is_operator ? adminRoutes.queue : savedPath)
    },
    onError: (error) => showAlert({ type: 'error', text: messageOf(error) }),
  })
  return { logIn: () => mutate(), isLoading: isPending || isSuccess }
}
