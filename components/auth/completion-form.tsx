import { useState } from 'react'
import { Controller, useForm } from 'react-hook-form'
import { SuburbField } from '@/components/places/suburb-field'
import { TextField } from '@/components/ui/text-field'
import { useCompleteSignUp, type SignUpDetails } from '@/hooks/session/use-complete-sign-up'
import { emailProblem, nameProblem } from '@/lib/account-rules'
import { messageOf } from '@/lib/api/api-error'
import type { Profile } from '@/lib/api/contracts/accounts'
import { normalisePhone, PHONE_MESSAGE } from '@/lib/phone'
import { lacksEmail } from '@/lib/social-login'
import { SUBURB_MESSAGE } from '@/lib/suburb'
import { AuthForm } from './auth-form'
import { EmailField } from './email-field'
import { requiredField } from './required-field'

const COUNTRY_CODE = '+61'

const phoneProblem = (phone: string) => (normalisePhone(phone) ? null : PHONE_MESSAGE)

export function CompletionForm({ profile, onCodeSent }: { profile: Profile; onCodeSent: () => void }) {
  const { mutate, isPending, error } = useCompleteSignUp(onCodeSent)
  const { register, control, handleSubmit, getValues, setValue, formState } = useForm<SignUpDetails>({
    defaultValues: { first_name: profile.first_name, last_name: profile.last_name },
  })
  const { errors } = formState
  const [hasTypedSuburb, setTypedSuburb] = useState(false)

  function tidyPhone() {
    const phone = normalisePhone(getValues('phone'))
    if (phone) setValue('phone', phone)
  }

  return (
    <AuthForm
      submitLabel="Continue"
      isLoading={isPending}
      refusal={error ? messageOf(error) : ''}
      onSubmit={(event) => void handleSubmit((details) => mutate(details))(event)}
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField
          label="First name"
          autoComplete="given-name"
          error={errors.first_name?.message}
          {...register('first_name', requiredField(nameProblem))}
        />
        <TextField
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
      <TextField
        label="Phone number"
        type="tel"
        autoComplete="tel"
        hint="Shared only with the other party to an accepted rental."
        error={errors.phone?.message}
        onFocus={({ target }) => target.value.length < COUNTRY_CODE.length && setValue('phone', COUNTRY_CODE)}
        {...register('phone', { ...requiredField(phoneProblem), onBlur: tidyPhone })}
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
