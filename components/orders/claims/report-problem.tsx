import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { useShowAlert } from '@/hooks/ui/app-context'
import type { Order } from '@/lib/api/contracts/orders'
import type { ClaimOptions } from '@/lib/api/contracts/orders-parts'
import { ClaimDialog } from './claim-dialog'

export function ReportProblem({ order }: { order: Order }) {
  const showAlert = useShowAlert()
  const [isOpen, setOpen] = useState(false)
  // The options that a draft began with outlast a refresh that closes the claim window, and so does the draft.
  const [draftOptions, setDraftOptions] = useState<ClaimOptions | null>(null)

  function start() {
    setDraftOptions(order.claim_options)
    setOpen(true)
  }

  function finish() {
    setDraftOptions(null)
    showAlert({ text: 'Claim made' })
  }

  return (
    <>
      {order.claim_options && (
        <Button variant="secondary" icon="alert-02" onClick={start}>
          Report a problem
        </Button>
      )}
      {draftOptions && (
        <ClaimDialog
          order={order}
          options={order.claim_options ?? draftOptions}
          open={isOpen}
          onClose={() => setOpen(false)}
          onDone={finish}
        />
      )}
    </>
  )
}
