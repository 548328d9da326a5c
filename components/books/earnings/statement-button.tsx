'use client'

import { Button } from '@/components/ui/button'
import { useDownload } from '@/hooks/ui/use-download'
import { formatFinancialYear } from '@/lib/books/financial-year'

export function StatementButton({ year }: { year: number }) {
  const download = useDownload()
  const name = formatFinancialYear(year)
  return (
    <Button
      variant="secondary"
      size="sm"
      loading={download.isPending}
      onClick={() =>
        download.mutate({
          url: `/api/earnings/statement?year=${year}`,
          fileName: `earnings-${name.replace('–', '-')}.csv`,
        })
      }
    >
      Download {name} as CSV
    </Button>
  )
}
