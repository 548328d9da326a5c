'use client'

import { useIsFetching } from '@tanstack/react-query'
import { Button } from '@/components/ui/button'

/** It waits for photos that are still arriving, which would print as empty boxes. */
export function PrintButton() {
  const isLoading = useIsFetching({ queryKey: ['private-photo'] }) > 0
  return (
    <Button icon="printer" loading={isLoading} onClick={() => print()}>
      Print
    </Button>
  )
}
