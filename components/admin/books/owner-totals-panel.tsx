'use client'

import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { SelectField } from '@/components/ui/fields/select-field'
import { Form } from '@/components/ui/form'
import { Notice } from '@/components/ui/notice'
import { Panel } from '@/components/ui/panel'
import { useDownload } from '@/hooks/ui/use-download'
import { useForm } from '@/hooks/ui/use-form'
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

const schema = z.object({ period: z.string().transform(Number) })

export function OwnerTotalsPanel({ years }: { years: number[] }) {
  const choices = years.flatMap(choicesIn)
  const form = useForm({ schema, defaultValues: { period: '0' } })
  const download = useDownload()

  function submit({ period }: z.output<typeof schema>) {
    const choice = choices[period]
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
      <Form form={form} onSubmit={submit} className="flex flex-wrap items-end gap-3">
        <SelectField
          label="Period"
          className="flex-1 basis-44 sm:max-w-52"
          options={choices.map(({ label }, value) => ({ label, value }))}
          {...form.field('period')}
        />
        <Button type="submit" variant="secondary" loading={download.isPending} className="h-12 max-sm:w-full">
          Download CSV
        </Button>
      </Form>
      <Notice title="Input to your report, not a lodgement">
        Use it to prepare the ATO’s sharing-economy report. Nothing is sent to the ATO, and the file is not in
        its lodgement format. It holds personal details, so each download is in the audit log.
      </Notice>
    </Panel>
  )
}
