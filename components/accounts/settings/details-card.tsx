import { z } from 'zod'
import { RequiredSuburbField } from '@/components/places/required-suburb-field'
import { Button } from '@/components/ui/button'
import { LettersField } from '@/components/ui/fields/letters-field'
import { Form } from '@/components/ui/form'
import { TextLink } from '@/components/ui/text-link'
import { useSaveProfile } from '@/hooks/accounts/profile/use-save-profile'
import { useField, useForm } from '@/hooks/ui/use-form'
import { nameProblem } from '@/lib/accounts/account-rules'
import type { Profile } from '@/lib/api/contracts/accounts'
import type { Location } from '@/lib/api/fields'
import { requiredChoice, requiredText } from '@/lib/forms/rules'
import { routes } from '@/lib/routes/routes'
import { SettingsCard } from './settings-card'

const detailsOf = ({ first_name, last_name, suburb, post_code, coords }: Profile) => ({
  first_name,
  last_name,
  location: suburb && post_code && coords ? { suburb, post_code, coords } : null,
})

export function DetailsCard({ profile }: { profile: Profile }) {
  const { mutate, isPending } = useSaveProfile()
  const isNameFixed = profile.is_stripe_verified
  const nameRule = isNameFixed ? z.string() : requiredText(nameProblem)
  const form = useForm({
    schema: z.object({ first_name: nameRule, last_name: nameRule, location: requiredChoice<Location>() }),
    defaultValues: detailsOf(profile),
    keep: {
      name: 'profile-details',
      fields: isNameFixed ? ['location'] : ['first_name', 'last_name', 'location'],
    },
  })
  const location = useField(form, 'location')

  const nameField = (name: 'first_name' | 'last_name', label: string, autoComplete: string) => (
    <LettersField
      label={label}
      autoComplete={autoComplete}
      defaultValue={profile[name]}
      {...(isNameFixed ? { disabled: true } : form.field(name))}
    />
  )

  return (
    <SettingsCard
      title="Your details"
      description={`The public sees you as “${profile.name}”. Your full name goes only to the other party to an accepted rental.`}
    >
      <Form
        form={form}
        onSubmit={(details) =>
          mutate(isNameFixed ? { location: details.location } : details, {
            onSuccess: () => form.clear(form.getValues()),
          })
        }
        className="space-y-5"
      >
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
        <RequiredSuburbField label="Suburb" hint="It is not shown on your profile." {...location} />
        <Button type="submit" loading={isPending}>
          Save details
        </Button>
      </Form>
    </SettingsCard>
  )
}
