import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { useDownloadSheet } from '@/hooks/inventory/use-download-sheet'
import type { SheetKind } from '@/lib/inventory/transfer'

const OFFERS = {
  template: {
    title: 'Start from the template',
    text: 'An empty sheet with the right columns. Your own sheet may do as it is.',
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

function Download({ kind }: { kind: SheetKind }) {
  const download = useDownloadSheet(kind)
  return (
    <Card as="section" className="flex flex-col">
      <h2 className="text-subheading">{OFFERS[kind].title}</h2>
      <p className="mt-1 flex-1 text-sm text-muted">{OFFERS[kind].text}</p>
      <div className="mt-4 flex flex-wrap gap-2">
        {FORMATS.map(({ format, label }) => (
          <Button
            key={format}
            variant="secondary"
            size="sm"
            loading={download.isPending && download.variables === format}
            onClick={() => download.mutate(format)}
          >
            {label} {kind}
          </Button>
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
