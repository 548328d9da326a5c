import { useForm } from 'react-hook-form'
import { AuthForm } from '@/components/ui/auth-form'
import { Dialog } from '@/components/ui/dialog'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { DigitsField } from '@/components/ui/fields/digits-field'
import { TextField } from '@/components/ui/fields/text-field'
import { useSavePayout } from '@/hooks/payments/use-payouts'
import { useKeptForm } from '@/hooks/ui/use-kept-form'
import { messageOf } from '@/lib/api/api-error'
import type { Payout } from '@/lib/api/contracts/payouts'
import { abnProblem, birthDateProblem, GST_NEEDS_ABN, legalNameProblem } from '@/lib/payments/payout-rules'

/** A phone's number pad has no slash, so eight digits are a date too. */
const tidyDate = (typed: string) =>
  typed.trim().replace(/^(\d{1,2})[/. -](\d{1,2})[/. -](\d{4})$|^(\d{8})$/, (date) => {
    const parts = date.replace(/^(\d{2})(\d{2})(\d{4})$/, '$1/$2/$3').split(/\D/)
    return parts.map((part) => part.padStart(2, '0')).join('/')
  })

const FIELDS = ['legal_name', 'date_of_birth', 'abn', 'is_gst_registered'] as const

export function PayoutPopup({ payout, onClose }: { payout?: Payout; onClose: () => void }) {
  const { mutate, isPending, error } = useSavePayout(payout?.id)
  const form = useForm({
    defaultValues: {
      legal_name: payout?.legal_name ?? '',
      date_of_birth: payout?.date_of_birth ?? '',
      abn: payout?.abn ?? '',
      is_gst_registered: payout?.is_gst_registered ?? false,
    },
  })
  const { register, handleSubmit, formState } = form
  const { errors } = formState
  const forget = useKeptForm(`payout:${payout?.id}`, form, FIELDS)

  function close() {
    forget()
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
      <AuthForm
        submitLabel="Save"
        isLoading={isPending}
        refusal={error ? messageOf(error) : ''}
        onSubmit={(event) => void handleSubmit((fields) => mutate(fields, { onSuccess: close }))(event)}
      >
        <TextField
          label="Legal name"
          autoComplete="name"
          hint="Yours or your business’s, as it should appear on receipts."
          error={errors.legal_name?.message}
          {...register('legal_name', { validate: (text) => legalNameProblem(text) ?? true })}
        />
        <TextField
          label="Date of birth"
          inputMode="numeric"
          hint="DD/MM/YYYY"
          error={errors.date_of_birth?.message}
          {...register('date_of_birth', {
            setValueAs: tidyDate,
            validate: (text) => birthDateProblem(text) ?? true,
          })}
        />
        <DigitsField
          label="ABN (optional)"
          error={errors.abn?.message}
          {...register('abn', {
            validate: (abn, fields) =>
              fields.is_gst_registered && abn.trim() === '' ? GST_NEEDS_ABN : (abnProblem(abn) ?? true),
          })}
        />
        <Checkbox
          label="I am registered for GST"
          hint="Your renters then get a tax invoice."
          {...register('is_gst_registered', { deps: 'abn' })}
        />
      </AuthForm>
    </Dialog>
  )
}
