import { PrivatePhoto } from '@/components/orders/private-photo'
import { Quotation } from '@/components/orders/quotation'
import type { ChatLine } from '@/lib/console-files'
import { countOf } from '@/lib/text/count-of'
import { When } from './when'

const PHOTO_WIDTH = 640

interface ChatLinesProps {
  lines: ChatLine[]
  omitted: number
  timeZone?: string
}

export function ChatLines({ lines, omitted, timeZone }: ChatLinesProps) {
  if (lines.length === 0) return <p className="text-sm text-muted">They have not written to each other.</p>
  return (
    <>
      {omitted > 0 && <p className="text-sm text-muted">Left out: {countOf(omitted, 'earlier message')}.</p>}
      <ol className="space-y-4 text-sm">
        {lines.map(({ id, author, at, text, photoUrl }) => (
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
    </>
  )
}
