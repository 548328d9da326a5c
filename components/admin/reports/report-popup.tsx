import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { ChoiceCards } from '@/components/ui/fields/choice-cards'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useApi, useOpenPopup, useProfile, useShowAlert } from '@/hooks/ui/app-context'
import { useField, useForm } from '@/hooks/ui/use-form'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import {
  DETAILS_NEEDED,
  REASONS_FOR,
  REPORT_REASON_LABELS,
  type ReportReason,
  type ReportSubject,
} from '@/lib/admin/reports'
import { optionalWords, requiredChoice } from '@/lib/forms/rules'

interface ReportPopupProps {
  subject: ReportSubject
  id: number
  onClose: () => void
}

const schema = z
  .object({ reason: requiredChoice<ReportReason>('Choose a reason'), details: optionalWords })
  .refine(({ reason, details }) => reason !== 'other' || details !== '', {
    path: ['details'],
    error: DETAILS_NEEDED,
  })

export function ReportPopup(props: ReportPopupProps) {
  const openPopup = useOpenPopup()
  if (useProfile()) return <ReportForm {...props} />
  return (
    <Dialog
      open
      onClose={props.onClose}
      title={`Report this ${props.subject}`}
      description="Log in first, so that our team can ask you for more if they need to."
      footer={<Button onClick={() => openPopup({ name: 'login' })}>Log in</Button>}
    />
  )
}

function ReportForm({ subject, id, onClose }: ReportPopupProps) {
  const api = useApi()
  const showAlert = useShowAlert()
  const form = useForm({
    schema,
    defaultValues: { reason: null, details: '' },
    keep: { name: `report:${subject}:${id}`, fields: ['details', 'reason'] },
  })
  const reason = useField(form, 'reason', { deps: 'details' })
  const details = useField(form, 'details')

  const { mutate, isPending, error } = useSingleMutation({
    mutationFn: (report: z.output<typeof schema>) =>
      api('POST /api/reports', { body: { subject, id, ...report } }),
    onSuccess() {
      form.clear()
      showAlert({ type: 'success', text: 'Thank you. Our team will look at your report.' })
      onClose()
    },
  })

  return (
    <FormDialog
      open
      title={`Report this ${subject}`}
      description={
        subject === 'member'
          ? 'Our team will read your report and your latest messages with them. They are not told who sent it.'
          : 'Only our team reads this. Its author is not told who sent it.'
      }
      submitLabel="Send report"
      onSubmit={mutate}
      {...{ form, onClose, isPending, error }}
    >
      <ChoiceCards
        label="What is wrong?"
        columns={1}
        options={REASONS_FOR[subject].map((value) => ({ value, label: REPORT_REASON_LABELS[value] }))}
        {...reason}
      />
      <WordsField label={reason.value === 'other' ? 'Details' : 'Details (optional)'} {...details} />
    </FormDialog>
  )
}
