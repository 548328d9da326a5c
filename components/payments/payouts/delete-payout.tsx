import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { ErrorNotice } from '@/components/ui/error-notice'
import { useDeletePayout } from '@/hooks/payments/use-payouts'

export function DeletePayout({ id }: { id: number }) {
  const [isAsking, setAsking] = useState(false)
  const { mutate, isPending, error } = useDeletePayout(id)
  return (
    <>
      <Button variant="secondary" icon="delete-02" onClick={() => setAsking(true)}>
        Delete
      </Button>
      <ConfirmDialog
        open={isAsking}
        destructive
        title="Delete your payout details?"
        description="Money already sent still reaches your bank. What you earn from now on is kept for you until you set up payouts again."
        confirmLabel="Delete payout"
        loading={isPending}
        onConfirm={() => mutate()}
        onClose={() => setAsking(false)}
      >
        <ErrorNotice error={error} />
      </ConfirmDialog>
    </>
  )
}
