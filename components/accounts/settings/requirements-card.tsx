'use client'

import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { Switch } from '@/components/ui/fields/switch'
import { Form } from '@/components/ui/form'
import { useSaveProfile } from '@/hooks/accounts/profile/use-save-profile'
import { useForm } from '@/hooks/ui/use-form'
import { SettingsCard } from './settings-card'

const schema = z.object({ requires_verified_renters: z.boolean(), requires_insured_renters: z.boolean() })

export function RequirementsCard({ saved }: { saved: z.input<typeof schema> }) {
  const { mutate, isPending } = useSaveProfile()
  const form = useForm({
    schema,
    defaultValues: saved,
    keep: { name: 'requirements', fields: schema.keyof().options },
  })

  return (
    <SettingsCard
      title="Who may rent from you"
      description="Shown on all your listings and checked before anyone pays. Requests already made are not affected."
    >
      <Form
        form={form}
        onSubmit={(chosen) => mutate(chosen, { onSuccess: () => form.clear(form.getValues()) })}
        className="-mt-2 space-y-4"
      >
        <Switch
          label="Verified renters only"
          hint="They have passed the identity check."
          defaultChecked={saved.requires_verified_renters}
          {...form.field('requires_verified_renters')}
        />
        <Switch
          label="Insured renters only"
          hint="They have lodged a policy that lasts until the return day. You see the insurer, expiry date and certificate before you accept. We do not check what it covers."
          defaultChecked={saved.requires_insured_renters}
          {...form.field('requires_insured_renters')}
        />
        <Button type="submit" loading={isPending}>
          Save requirements
        </Button>
      </Form>
    </SettingsCard>
  )
}
