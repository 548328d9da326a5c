import { z } from 'zod'
import { Dialog } from '@/components/ui/dialog'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { DigitsField } from '@/components/ui/fields/digits-field'
import { TextField } from '@/components/ui/fields/text-field'
import { StackedForm } from '@/components/ui/stacked-form'
import { useSavePayout } from '@/hooks/payments/use-payouts'
import { useForm } from '@/hooks/ui/use-form'
import type { Payout } from '@/lib/api/contracts/payouts'
import { obeying } from '@/lib/api/fields'
import { abnProblem, birthDateProblem, GST_NEEDS_ABN, legalNameProblem } from '@/lib/payments/payout-rules'

/** A phone's number pad has no slash, so eight digits are a date too. */
const tidyDate = (typed: string) =>
  typed.trim().replace(/^(\d{1,2})[/. -](\d{1,2})[/. -](\d{4})$|^(\d{8})$/, (date) => {
    const parts = date.replace(/^(\d{2})(\d{2})(\d{4})$/, '$1/$2/$3').split(/\D/)
    return parts.map((part) => part.padStart(2, '0')).join('/')
  })

const schema = z
  .object({
    legal_name: obeying(z.string(), legalNameProblem),
    date_of_birth: obeying(z.string().overwrite(tidyDate), birthDateProblem),
    abn: obeying(z.string(), abnProblem),
    is_gst_registered: z.boolean(),
  })
  .refine(({ abn, is_gst_registered }) => !is_gst_registered || abn.trim() !== '', {
    path: ['abn'],
    error: GST_NEEDS_ABN,
  })

export function PayoutPopup({ payout, onClose }: { payout?: Payout; onClose: () => void }) {
  const { mutate, isPending, error } = useSavePayout(payout?.id)
  const form = useForm({
    schema,
    defaultValues: {
      legal_name: payout?.legal_name ?? '',
      date_of_birth: payout?.date_of_birth ?? '',
      abn: payout?.abn ?? '',
      is_gst_registered: payout?.is_gst_registered ?? false,
    },
    keep: { name: `payout:${payout?.id}`, fields: schema.keyof().options },
  })

  function close() {
    form.clear()
    onClose()
  }

  return (
    <Dialog
      open
      title="Payout details"
      description="Your bank details go straight to Stripe and never reach us."
      dismissible={!isPending}
      onClose={close}
    >
      <StackedForm
        submitLabel="Save"
        form={form}
        onSubmit={(details) => mutate(details, { onSuccess: close })}
        error={error}
        isPending={isPending}
      >
        <TextField
          label="Legal name"
          autoComplete="name"
          hint="Yours or your business’s, as it should appear on receipts."
          {...form.field('legal_name')}
        />
        <TextField
          label="Date of birth"
          inputMode="numeric"
          hint="DD/MM/YYYY"
          {...form.field('date_of_birth')}
        />
        <DigitsField label="ABN (optional)" {...form.field('abn')} />
        <Checkbox
          label="I am registered for GST"
          hint="Your renters then get a tax invoice."
          {...form.field('is_gst_registered', { deps: 'abn' })}
        />
      </StackedForm>
    </Dialog>
  )
}
