import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { ChoiceCards } from '@/components/ui/fields/choice-cards'
import { WordsField } from '@/components/ui/fields/words-field'
import { FormDialog } from '@/components/ui/form-dialog'
import { useApi, useOpenPopup, useProfile, useShowAlert } from '@/hooks/ui/app-context'
import { useKeptState } from '@/hooks/ui/use-kept-state'
import { useSingleMutation } from '@/hooks/ui/use-single-mutation'
import {
  DETAILS_NEEDED,
  REASONS_FOR,
  REPORT_REASON_LABELS,
  type ReportReason,
  type ReportSubject,
} from '@/lib/admin/reports'

interface ReportPopupProps {
  subject: ReportSubject
  id: number
  onClose: () => void
}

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
  const [reason, setReason] = useState<ReportReason | null>(null)
  const [details, setDetails] = useKeptState(`report:${subject}:${id}`, '')
  const [wasTried, setWasTried] = useState(false)
  const lacksDetails = reason === 'other' && !details.trim()

  const { mutate, isPending, error } = useSingleMutation({
    mutationFn: (chosen: ReportReason) =>
      api('POST /api/reports', { body: { subject, id, reason: chosen, details } }),
    onSuccess() {
      setDetails('')
      showAlert({ type: 'success', text: 'Thank you. Our team will look at your report.' })
      onClose()
    },
  })

  function submit() {
    setWasTried(true)
    if (reason && !lacksDetails) mutate(reason)
  }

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
      onSubmit={submit}
      {...{ onClose, isPending, error }}
    >
      <ChoiceCards
        label="What is wrong?"
        columns={1}
        options={REASONS_FOR[subject].map((value) => ({ value, label: REPORT_REASON_LABELS[value] }))}
        value={reason}
        error={wasTried && !reason ? 'Choose a reason' : undefined}
        onChange={({ target }) => setReason(target.value as ReportReason)}
      />
      <WordsField
        label={reason === 'other' ? 'Details' : 'Details (optional)'}
        value={details}
        error={wasTried && lacksDetails ? DETAILS_NEEDED : undefined}
        onChange={setDetails}
      />
    </FormDialog>
  )
}
