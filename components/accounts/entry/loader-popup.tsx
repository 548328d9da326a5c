import { Dialog } from '@/components/ui/dialog'
import { Spinner } from '@/components/ui/spinner'

export function LoaderPopup({ onClose }: { onClose: () => void }) {
  return (
    <Dialog
      open
      title="Logging you in"
      description="This takes a moment."
      dismissible={false}
      onClose={onClose}
    >
      <Spinner label="Logging you in" className="mx-auto my-8 block size-10 text-accent" />
    </Dialog>
  )
}
