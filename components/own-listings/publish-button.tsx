'use client'

import { Button } from '@/components/ui/button'
import { usePublishListing } from '@/hooks/own-listings/use-publish-listing'

export function PublishButton({ id, name }: { id: number; name: string }) {
  const { mutate, isPending } = usePublishListing(id)
  return (
    <Button size="sm" aria-label={`Publish ${name}`} loading={isPending} onClick={() => mutate()}>
      Publish
    </Button>
  )
}
