import { formatInstant } from '@/lib/calendar/format-day'

interface DatedEntriesProps {
  entries: { at: string; title: string; text: string | null }[]
  timeZone: string
}

export function DatedEntries({ entries, timeZone }: DatedEntriesProps) {
  return (
    <ol className="space-y-2.5">
      {entries.map(({ at, title, text }, index) => (
        <li
          key={index}
          className="grid break-inside-avoid grid-cols-1 gap-x-6 sm:grid-cols-[11rem_minmax(0,1fr)]"
        >
          <time dateTime={at} className="text-xs leading-5 text-muted">
            {formatInstant(at, timeZone)}
          </time>
          <div className="wrap-anywhere">
            <p className="font-semibold">{title}</p>
            {text && <p className="whitespace-pre-line text-ink-soft">{text}</p>}
          </div>
        </li>
      ))}
    </ol>
  )
}
