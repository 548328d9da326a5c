import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { PercentField } from '@/components/ui/fields/percent-field'
import { Switch } from '@/components/ui/fields/switch'
import { Form } from '@/components/ui/form'
import { useSaveProfile } from '@/hooks/accounts/profile/use-save-profile'
import { useField, useForm } from '@/hooks/ui/use-form'
import { SettingsCard } from './settings-card'

const SUGGESTED_PERCENT = 10

const schema = z
  .object({ isOffered: z.boolean(), percent: z.number().nullable() })
  .refine(({ isOffered, percent }) => !isOffered || percent !== null, { path: ['percent'], error: '' })
  .refine(({ isOffered, percent }) => !isOffered || percent !== 0, {
    path: ['percent'],
    error: 'Offer at least 1%',
  })
  .transform(({ isOffered, percent }) => ({ student_discount: isOffered && percent ? percent : 0 }))

export function StudentDiscountCard({ saved }: { saved: number }) {
  const { mutate, isPending } = useSaveProfile()
  const form = useForm({
    schema,
    mode: 'onChange',
    defaultValues: { isOffered: saved > 0, percent: saved || SUGGESTED_PERCENT },
    keep: { name: 'student-discount', fields: ['isOffered', 'percent'] },
  })
  const isOffered = useField(form, 'isOffered')
  const percent = useField(form, 'percent')

  return (
    <SettingsCard
      title="Student discount"
      description="For members who have proven a .edu.au address. It applies to all your listings and comes out of your rent."
    >
      <Form
        form={form}
        onSubmit={(discount) => mutate(discount, { onSuccess: () => form.clear(form.getValues()) })}
        className="-mt-2 space-y-4"
      >
        <Switch label="Offer a student discount" checked={isOffered.value} onChange={isOffered.onChange} />
        {isOffered.value && <PercentField label="Discount" className="max-w-48" {...percent} />}
        <Button type="submit" loading={isPending}>
          Save discount
        </Button>
      </Form>
    </SettingsCard>
  )
}
