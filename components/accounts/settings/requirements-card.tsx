'use client'

import { useForm } from 'react-hook-form'
import { Button } from '@/components/ui/button'
import { Switch } from '@/components/ui/fields/switch'
import { useSaveProfile } from '@/hooks/accounts/profile/use-save-profile'
import { useKeptForm } from '@/hooks/ui/use-kept-form'
import type { PublicMember } from '@/lib/api/contracts/accounts'
import { SettingsCard } from './settings-card'

type Requirements = Pick<PublicMember, 'requires_verified_renters' | 'requires_insured_renters'>

const FIELDS = ['requires_verified_renters', 'requires_insured_renters'] as const

export function RequirementsCard({ saved }: { saved: Requirements }) {
  const { mutate, isPending } = useSaveProfile()
  const form = useForm({ defaultValues: saved })
  const { register, handleSubmit } = form
  const forget = useKeptForm('requirements', form, FIELDS)

  return (
    <SettingsCard
      title="Who may rent from you"
      description="Shown on all your listings and checked before anyone pays. Requests already made are not affected."
    >
      <form
        onSubmit={(event) => void handleSubmit((chosen) => mutate(chosen, { onSuccess: forget }))(event)}
        className="-mt-2 space-y-4"
      >
        <Switch
          label="Verified renters only"
          hint="They have passed the identity check."
          defaultChecked={saved.requires_verified_renters}
          {...register('requires_verified_renters')}
        />
        <Switch
          label="Insured renters only"
          hint="They have lodged a policy that lasts until the return day. You see the insurer, expiry date and certificate before you accept. We do not check what it covers."
          defaultChecked={saved.requires_insured_renters}
          {...register('requires_insured_renters')}
        />
        <Button type="submit" loading={isPending}>
          Save requirements
        </Button>
      </form>
    </SettingsCard>
  )
}
