import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { useIsGettingIn } from '@/hooks/accounts/use-entry-request'
import { useOpenPopup } from '@/hooks/ui/app-context'
import { useRestoreSteps } from './restore-steps'

export function RestorePopup({ email, onClose }: { email?: string; onClose: () => void }) {
  const { content, ...heading } = useRestoreSteps(email)
  const openPopup = useOpenPopup()
  const isLoading = useIsGettingIn()

  return (
    <Dialog open {...heading} dismissible={!isLoading} onClose={onClose}>
      {content}
      <Button
        variant="ghost"
        icon="arrow-left-02"
        fullWidth
        className="mt-3"
        disabled={isLoading}
        onClick={() => openPopup({ name: 'login' })}
      >
        Back to log in
      </Button>
    </Dialog>
  )
}
