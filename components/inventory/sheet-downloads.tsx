import { Card } from '@/components/ui/card'
import { DownloadButton } from '@/components/ui/download-button'

const OFFERS = {
  template: {
    title: 'Start from the template',
    text: 'An empty sheet with the right columns. A sheet of your own works too.',
  },
  export: {
    title: 'Export your gear',
    text: 'Every item with its ID. Change prices or stock, then import it to update them.',
  },
}

const FORMATS = [
  { format: 'xlsx', label: 'Excel' },
  { format: 'csv', label: 'CSV' },
] as const

function Download({ kind }: { kind: keyof typeof OFFERS }) {
  return (
    <Card as="section" className="flex flex-col">
      <h2 className="text-subheading">{OFFERS[kind].title}</h2>
      <p className="mt-1 flex-1 text-sm text-muted">{OFFERS[kind].text}</p>
      <div className="mt-4 flex flex-wrap gap-2">
        {FORMATS.map(({ format, label }) => (
          <DownloadButton
            key={format}
            url={`/api/settings/listings/${kind}?format=${format}`}
            fileName={`inventory-${kind}.${format}`}
          >
            {label} {kind}
          </DownloadButton>
        ))}
      </div>
    </Card>
  )
}

export function SheetDownloads() {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Download kind="template" />
      <Download kind="export" />
    </div>
  )
}
