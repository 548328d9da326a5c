import { useState } from 'react'
import { Controller, useForm } from 'react-hook-form'
import { SuburbField } from '@/components/places/suburb-field'
import { Button } from '@/components/ui/button'
import { LettersField } from '@/components/ui/fields/letters-field'
import { requiredField } from '@/components/ui/fields/required-field'
import { TextLink } from '@/components/ui/text-link'
import { useSaveProfile } from '@/hooks/accounts/profile/use-save-profile'
import { useKeptForm } from '@/hooks/ui/use-kept-form'
import { nameProblem } from '@/lib/accounts/account-rules'
import type { Profile } from '@/lib/api/contracts/accounts'
import type { Location } from '@/lib/api/fields'
import { SUBURB_MESSAGE } from '@/lib/places/suburb'
import { routes } from '@/lib/routes/routes'
import { SettingsCard } from './settings-card'

type Details = Pick<Profile, 'first_name' | 'last_name'> & { location: Location | null }

const detailsOf = ({ first_name, last_name, suburb, post_code, coords }: Profile): Details => ({
  first_name,
  last_name,
  location: suburb && post_code && coords ? { suburb, post_code, coords } : null,
})

const PLACE = ['location'] as const
const NAME_AND_PLACE = ['first_name', 'last_name', ...PLACE] as const

export function DetailsCard({ profile }: { profile: Profile }) {
  const { mutate, isPending } = useSaveProfile()
  const form = useForm({ defaultValues: detailsOf(profile) })
  const { register, control, handleSubmit, formState } = form
  const { errors } = formState
  const [hasTypedSuburb, setTypedSuburb] = useState(false)
  const isNameFixed = profile.is_stripe_verified
  const forget = useKeptForm('profile-details', form, isNameFixed ? PLACE : NAME_AND_PLACE)
  const save = ({ location, ...names }: Details) =>
    mutate({ ...(!isNameFixed && names), location: location ?? undefined }, { onSuccess: forget })

  const nameField = (name: 'first_name' | 'last_name', label: string, autoComplete: string) => (
    <LettersField
      label={label}
      autoComplete={autoComplete}
      defaultValue={profile[name]}
      error={errors[name]?.message}
      {...(isNameFixed ? { disabled: true } : register(name, requiredField(nameProblem)))}
    />
  )

  return (
    <SettingsCard
      title="Your details"
      description={`The public sees you as “${profile.name}”. Your full name goes only to the other party to an accepted rental.`}
    >
      <form noValidate onSubmit={(event) => void handleSubmit(save)(event)} className="space-y-5">
        <div>
          <div className="grid gap-5 sm:grid-cols-2">
            {nameField('first_name', 'First name', 'given-name')}
            {nameField('last_name', 'Last name', 'family-name')}
          </div>
          {isNameFixed && (
            <p className="mt-2 text-sm text-muted">
              Your name is fixed now that your identity is verified.{' '}
              <TextLink href={routes.contact}>Contact us</TextLink> if it is wrong.
            </p>
          )}
        </div>
        <Controller
          name="location"
          control={control}
          rules={{ required: true }}
          render={({ field, fieldState }) => (
            <SuburbField
              label="Suburb"
              hint="It is not shown on your profile."
              error={fieldState.invalid && (!hasTypedSuburb || SUBURB_MESSAGE)}
              onInput={({ currentTarget }) => setTypedSuburb(currentTarget.value.trim() !== '')}
              {...field}
            />
          )}
        />
        <Button type="submit" loading={isPending}>
          Save details
        </Button>
      </form>
    </SettingsCard>
  )
}
