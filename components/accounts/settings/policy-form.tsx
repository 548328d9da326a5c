import { useForm } from 'react-hook-form'
import { Button } from '@/components/ui/button'
import { LineField } from '@/components/ui/fields/line-field'
import { TextField } from '@/components/ui/fields/text-field'
import { Notice } from '@/components/ui/notice'
import { useSavePolicy } from '@/hooks/accounts/profile/use-policy'
import { useKeptForm } from '@/hooks/ui/use-kept-form'
import {
  CERTIFICATE_PDF_MEGABYTES,
  INSURER_LENGTH,
  POLICY_NUMBER_LENGTH,
  policyExpiryProblem,
} from '@/lib/accounts/trust'
import { messageOf } from '@/lib/api/api-error'
import type { Policy } from '@/lib/api/contracts/profile-settings'
import { fromWireDay, toWireDay, type Day } from '@/lib/calendar/day'

interface Fields {
  insurer: string
  policy_number: string
  expiresOn: Day
  files: FileList | null
}

interface PolicyFormProps {
  policy: Policy | null
  today: Day
  onClose: () => void
}

/** A browser does not let a page put a file back. */
const KEPT = ['insurer', 'policy_number', 'expiresOn'] as const
const FILLED = { required: true, pattern: /\S/ }

export function PolicyForm({ policy, today, onClose }: PolicyFormProps) {
  const { mutate, isPending, error } = useSavePolicy(policy !== null)
  const form = useForm<Fields>({
    defaultValues: policy
      ? {
          insurer: policy.insurer,
          policy_number: policy.policy_number,
          expiresOn: fromWireDay(policy.expires_on),
        }
      : {},
  })
  const { register, handleSubmit, formState } = form
  const { errors } = formState
  const forget = useKeptForm('policy', form, KEPT)
  const keepsCertificate = policy?.status === 'current'

  function close() {
    forget()
    onClose()
  }

  const save = ({ expiresOn, files, ...names }: Fields) =>
    mutate({ ...names, expires_on: toWireDay(expiresOn), certificate: files?.[0] }, { onSuccess: close })

  return (
    <form noValidate onSubmit={(event) => void handleSubmit(save)(event)} className="space-y-5">
      <LineField
        label="Insurer"
        autoFocus
        maxLength={INSURER_LENGTH}
        error={errors.insurer?.message}
        {...register('insurer', FILLED)}
      />
      <div className="grid gap-5 sm:grid-cols-2">
        <LineField
          label="Policy number"
          maxLength={POLICY_NUMBER_LENGTH}
          error={errors.policy_number?.message}
          {...register('policy_number', FILLED)}
        />
        <TextField
          label="Expiry date"
          type="date"
          min={today}
          max="9999-12-31"
          error={errors.expiresOn?.message}
          {...register('expiresOn', {
            required: true,
            validate: (day) => policyExpiryProblem(day, today) ?? true,
          })}
        />
      </div>
      <TextField
        label={keepsCertificate ? 'New certificate (optional)' : 'Certificate of currency'}
        type="file"
        accept="application/pdf,image/jpeg,image/png,image/webp,image/heic,.heic"
        hint={`A photo, or a PDF of up to ${CERTIFICATE_PDF_MEGABYTES} MB. An owner who requires insurance can open it once you send them a request.`}
        className="[&_input]:cursor-pointer [&_input]:text-sm [&_input]:file:mr-4 [&_input]:file:h-full [&_input]:file:font-semibold [&_input]:file:text-accent"
        error={errors.files?.message}
        {...register('files', { required: !keepsCertificate })}
      />
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
      <div className="flex gap-2">
        <Button type="submit" loading={isPending}>
          Save policy
        </Button>
        <Button variant="ghost" disabled={isPending} onClick={close}>
          Cancel
        </Button>
      </div>
    </form>
  )
}
