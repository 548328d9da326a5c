import { useState } from 'react'
import { Controller, useForm } from 'react-hook-form'
import { SuburbField } from '@/components/places/suburb-field'
import { AuthForm } from '@/components/ui/auth-form'
import { EmailField } from '@/components/ui/fields/email-field'
import { LettersField } from '@/components/ui/fields/letters-field'
import { PhoneField } from '@/components/ui/fields/phone-field'
import { requiredField } from '@/components/ui/fields/required-field'
import { useCompleteSignUp, type SignUpDetails } from '@/hooks/accounts/use-complete-sign-up'
import { useKeptForm } from '@/hooks/ui/use-kept-form'
import { emailProblem, nameProblem } from '@/lib/accounts/account-rules'
import { phoneProblem } from '@/lib/accounts/phone'
import { lacksEmail } from '@/lib/accounts/social-login'
import { messageOf } from '@/lib/api/api-error'
import type { Profile } from '@/lib/api/contracts/accounts'
import { SUBURB_MESSAGE } from '@/lib/places/suburb'

const FIELDS = ['first_name', 'last_name', 'email', 'phone', 'location'] as const

export function CompletionForm({ profile, onCodeSent }: { profile: Profile; onCodeSent: () => void }) {
  const form = useForm<SignUpDetails>({
    defaultValues: { first_name: profile.first_name, last_name: profile.last_name },
  })
  const { register, control, handleSubmit, formState } = form
  const { errors } = formState
  const forget = useKeptForm('sign-up', form, FIELDS)
  const { mutate, isPending, error } = useCompleteSignUp(forget, onCodeSent)
  const [hasTypedSuburb, setTypedSuburb] = useState(false)

  return (
    <AuthForm
      submitLabel="Continue"
      isLoading={isPending}
      refusal={error ? messageOf(error) : ''}
      onSubmit={(event) => void handleSubmit((details) => mutate(details))(event)}
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <LettersField
          label="First name"
          autoComplete="given-name"
          error={errors.first_name?.message}
          {...register('first_name', requiredField(nameProblem))}
        />
        <LettersField
          label="Last name"
          autoComplete="family-name"
          error={errors.last_name?.message}
          {...register('last_name', requiredField(nameProblem))}
        />
      </div>
      {lacksEmail(profile) && (
        <EmailField
          hint="The service that you logged in with did not give us one."
          error={errors.email?.message}
          {...register('email', requiredField(emailProblem))}
        />
      )}
      <PhoneField
        label="Phone number"
        hint="Shared only with the other party to an accepted rental."
        error={errors.phone?.message}
        {...register('phone', requiredField(phoneProblem))}
      />
      <Controller
        name="location"
        control={control}
        rules={{ required: true }}
        render={({ field: { value = null, ...field }, fieldState }) => (
          <SuburbField
            label="Suburb"
            value={value}
            error={fieldState.invalid && (!hasTypedSuburb || SUBURB_MESSAGE)}
            onInput={({ currentTarget }) => setTypedSuburb(currentTarget.value.trim() !== '')}
            {...field}
          />
        )}
      />
    </AuthForm>
  )
}
