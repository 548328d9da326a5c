'use client'

import { useState, type SubmitEvent } from 'react'
import { Button } from '@/components/ui/button'
import { Panel } from '@/components/ui/charts/panel'
import { SelectField } from '@/components/ui/fields/select-field'
import { Notice } from '@/components/ui/notice'
import { useDownload } from '@/hooks/ui/use-download'
import { formatFinancialYear, quartersOfYear } from '@/lib/books/financial-year'
import { quarterName } from '@/lib/books/periods'
import { slugify } from '@/lib/text/slug'

const choicesIn = (year: number) => [
  { label: `All of ${formatFinancialYear(year)}`, query: `year=${year}` },
  ...quartersOfYear(year).map((days, index) => ({
    label: quarterName(days),
    query: `year=${year}&quarter=${index + 1}`,
  })),
]

export function OwnerTotalsPanel({ years }: { years: number[] }) {
  const choices = years.flatMap(choicesIn)
  const [chosen, setChosen] = useState(0)
  const download = useDownload()

  function submit(event: SubmitEvent) {
    event.preventDefault()
    const choice = choices[chosen]
    if (choice)
      download.mutate({
        url: `/api/admin/owner-totals?${choice.query}`,
        fileName: `owner-totals-${slugify(choice.label)}.csv`,
      })
  }

  return (
    <Panel
      title="Owners’ quarterly totals"
      description="A row for each owner and quarter: legal name, date of birth, ABN and contact details, with their rent, commission, deposit costs and claims."
    >
      <form onSubmit={submit} className="flex flex-wrap items-end gap-3">
        <SelectField
          label="Period"
          className="flex-1 basis-44 sm:max-w-52"
          options={choices.map(({ label }, value) => ({ label, value }))}
          value={chosen}
          onChange={({ target }) => setChosen(Number(target.value))}
        />
        <Button type="submit" variant="secondary" loading={download.isPending} className="h-12 max-sm:w-full">
          Download CSV
        </Button>
      </form>
      <Notice title="Input to your report, not a lodgement">
        Use it to prepare the ATO’s sharing-economy report. Nothing is sent to the ATO, and the file is not in
        its lodgement format. It holds personal details, so each download is in the audit log.
      </Notice>
    </Panel>
  )
}
