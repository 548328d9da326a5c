import { useEffect } from 'react'
import { buttonStyle } from '@/components/ui/button-style'
import { EmptyState } from '@/components/ui/empty-state'
import { reloadIfChunkFailed } from '@/lib/browser/reload-for-new-build'
import { routes } from '@/lib/routes/routes'

/** Both ways out load the page afresh, since whatever broke may still be in memory. */
export function ErrorScreen({ error }: { error: Error }) {
  useEffect(() => reloadIfChunkFailed(error), [error])

  return (
    <main className="grid min-h-[85dvh] place-items-center">
      <EmptyState
        icon="alert-02"
        headingAs="h1"
        title="Something went wrong"
        description="We could not show this page. Try again in a moment."
        action={
          <>
            <button type="button" className={buttonStyle()} onClick={() => location.reload()}>
              Try again
            </button>
            <a href={routes.home} className={buttonStyle({ variant: 'secondary' })}>
              Back to home
            </a>
          </>
        }
      />
    </main>
  )
}
