import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { LineField } from '@/components/ui/fields/line-field'
import { TextField } from '@/components/ui/fields/text-field'
import { Form } from '@/components/ui/form'
import { useSavePolicy } from '@/hooks/accounts/profile/use-policy'
import { useForm } from '@/hooks/ui/use-form'
import {
  CERTIFICATE_PDF_MEGABYTES,
  INSURER_LENGTH,
  POLICY_NUMBER_LENGTH,
  policyExpiryProblem,
} from '@/lib/accounts/trust'
import type { Policy } from '@/lib/api/contracts/profile-settings'
import { fromWireDay, toWireDay, type Day } from '@/lib/calendar/day'
import { requiredText, requiredWords } from '@/lib/forms/rules'

interface PolicyFormProps {
  policy: Policy | null
  today: Day
  onClose: () => void
}

export const POLICY_DRAFT = 'policy'

export function PolicyForm({ policy, today, onClose }: PolicyFormProps) {
  const { mutate, isPending, error } = useSavePolicy(policy !== null)
  const keepsCertificate = policy?.status === 'current'
  const form = useForm({
    schema: z
      .object({
        insurer: requiredWords(),
        policy_number: requiredWords(),
        expiresOn: requiredText((day) => policyExpiryProblem(day, today)),
        files: z
          .custom<FileList | null>()
          .refine((files) => keepsCertificate || files?.length, { error: '' }),
      })
      .transform(({ expiresOn, files, ...names }) => ({
        ...names,
        expires_on: toWireDay(expiresOn),
        certificate: files?.[0],
      })),
    defaultValues: {
      insurer: policy?.insurer ?? '',
      policy_number: policy?.policy_number ?? '',
      expiresOn: policy ? fromWireDay(policy.expires_on) : '',
      files: null,
    },
    // A browser does not let a page put a file back.
    keep: { name: POLICY_DRAFT, fields: ['insurer', 'policy_number', 'expiresOn'] },
  })

  function close() {
    form.clear()
    onClose()
  }

  return (
    <Form
      form={form}
      onSubmit={(details) => mutate(details, { onSuccess: close })}
      error={error}
      className="space-y-5"
    >
      <LineField label="Insurer" autoFocus maxLength={INSURER_LENGTH} {...form.field('insurer')} />
      <div className="grid gap-5 sm:grid-cols-2">
        <LineField label="Policy number" maxLength={POLICY_NUMBER_LENGTH} {...form.field('policy_number')} />
        <TextField
          label="Expiry date"
          type="date"
          min={today}
          max="9999-12-31"
          {...form.field('expiresOn')}
        />
      </div>
      <TextField
        label={keepsCertificate ? 'New certificate (optional)' : 'Certificate of currency'}
        type="file"
        accept="application/pdf,image/jpeg,image/png,image/webp,image/heic,.heic"
        hint={`A photo, or a PDF of up to ${CERTIFICATE_PDF_MEGABYTES} MB. An owner who requires insurance can open it once you send them a request.`}
        className="[&_input]:cursor-pointer [&_input]:text-sm [&_input]:file:mr-4 [&_input]:file:h-full [&_input]:file:font-semibold [&_input]:file:text-accent"
        {...form.field('files')}
      />
      <div className="flex gap-2">
        <Button type="submit" loading={isPending}>
          Save policy
        </Button>
        <Button variant="ghost" disabled={isPending} onClick={close}>
          Cancel
        </Button>
      </div>
    </Form>
  )
}
