import type { Metadata } from 'next'
import { NOT_FOUND_TITLE, NotFoundMessage } from '@/components/shell/not-found-message'

export const metadata: Metadata = { title: NOT_FOUND_TITLE }

/** Next renders this into every page in case it is needed, so it goes without the site's header and footer. */
export default function NotFound() {
  return (
    <main>
      <NotFoundMessage />
    </main>
  )
}
