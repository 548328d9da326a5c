import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { usePublishReadyDrafts } from '@/hooks/inventory/use-publish-drafts'
import { useMayPublish } from '@/hooks/listings/own/use-may-publish'

export function PublishReady() {
  const [isAsking, setIsAsking] = useState(false)
  const publishing = usePublishReadyDrafts(() => setIsAsking(false))

  return (
    <>
      <Button disabled={!useMayPublish()} onClick={() => setIsAsking(true)}>
        Publish all that are ready
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Publish all that are ready?"
        description="Every draft that has a photo and all its details goes live, including those on other pages or outside your search. The rest stay here."
        confirmLabel="Publish"
        loading={publishing.isPending}
        onConfirm={() => publishing.mutate()}
        onClose={() => setIsAsking(false)}
      />
    </>
  )
}
