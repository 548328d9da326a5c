import { z } from 'zod'
import { RequiredSuburbField } from '@/components/places/required-suburb-field'
import { EmailField } from '@/components/ui/fields/email-field'
import { LettersField } from '@/components/ui/fields/letters-field'
import { PhoneField } from '@/components/ui/fields/phone-field'
import { StackedForm } from '@/components/ui/stacked-form'
import { useCompleteSignUp } from '@/hooks/accounts/use-complete-sign-up'
import { useField, useForm } from '@/hooks/ui/use-form'
import { emailProblem, nameProblem } from '@/lib/accounts/account-rules'
import { phoneProblem } from '@/lib/accounts/phone'
import { lacksEmail } from '@/lib/accounts/social-login'
import type { Profile } from '@/lib/api/contracts/accounts'
import type { Location } from '@/lib/api/fields'
import { requiredChoice, requiredText } from '@/lib/forms/rules'

const details = z.object({
  first_name: requiredText(nameProblem),
  last_name: requiredText(nameProblem),
  phone: requiredText(phoneProblem),
  location: requiredChoice<Location>(),
})

export function CompletionForm({ profile, onCodeSent }: { profile: Profile; onCodeSent: () => void }) {
  const { first_name, last_name } = profile
  const form = useForm({
    schema: details.extend({ email: lacksEmail(profile) ? requiredText(emailProblem) : z.string() }),
    defaultValues: { first_name, last_name, email: '', phone: '', location: null },
    keep: { name: 'sign-up', fields: ['first_name', 'last_name', 'email', 'phone', 'location'] },
  })
  const location = useField(form, 'location')
  const { mutate, isPending, error } = useCompleteSignUp(() => form.clear(form.getValues()), onCodeSent)

  return (
    <StackedForm form={form} onSubmit={mutate} error={error} isPending={isPending} submitLabel="Continue">
      <div className="grid gap-5 sm:grid-cols-2">
        <LettersField label="First name" autoComplete="given-name" {...form.field('first_name')} />
        <LettersField label="Last name" autoComplete="family-name" {...form.field('last_name')} />
      </div>
      {lacksEmail(profile) && (
        <EmailField
          hint="The service that you logged in with did not give us one."
          {...form.field('email')}
        />
      )}
      <PhoneField
        label="Phone number"
        hint="Shared only with the other party to an accepted rental."
        {...form.field('phone')}
      />
      <RequiredSuburbField label="Suburb" {...location} />
    </StackedForm>
  )
}
