import { PrivatePhoto } from '@/components/photos/private-photo'
import { Pagination } from '@/components/ui/pagination'
import { Quotation } from '@/components/ui/quotation'
import type { ChatLine } from '@/lib/admin/subject-details'
import type { Page } from '@/lib/api/envelope'
import { withParameters } from '@/lib/search/url-parameters'
import { countOf } from '@/lib/text/count-of'
import { When } from './when'

const PHOTO_WIDTH = 640

interface ChatLinesProps {
  list: Page<ChatLine>
  /** The page that shows them, whose `messages` parameter turns this list's pages. */
  path: string
  timeZone?: string
}

export function ChatLines({ list: { items, meta }, path, timeZone }: ChatLinesProps) {
  if (meta.total === 0) return <p className="text-sm text-muted">They have not written to each other.</p>
  return (
    <div id="messages" className="scroll-mt-16 space-y-4">
      {meta.last_page > 1 && (
        <>
          <p className="text-sm text-muted">
            {countOf(meta.total, 'message')}. The first page has the latest.
          </p>
          <Pagination
            meta={meta}
            hrefFor={(page) => `${withParameters(path, { messages: page })}#messages`}
          />
        </>
      )}
      <ol className="space-y-4 text-sm">
        {items.map(({ id, author, at, text, photoUrl }) => (
          <li key={id} className="space-y-1.5">
            <p className="flex flex-wrap items-baseline gap-x-3 font-semibold wrap-anywhere">
              {author}
              <span className="text-xs font-normal text-muted">
                <When at={at} timeZone={timeZone} />
              </span>
            </p>
            <Quotation text={text} />
            {photoUrl && (
              <PrivatePhoto
                photo={{ url: photoUrl }}
                width={PHOTO_WIDTH}
                alt={`Photo from ${author}`}
                className="aspect-photo w-72 max-w-full rounded-control bg-sunken object-contain"
              />
            )}
          </li>
        ))}
      </ol>
    </div>
  )
}
