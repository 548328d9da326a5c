'use client'

import { useState } from 'react'
import { z } from 'zod'
import { SuburbField } from '@/components/places/suburb-field'
import { DigitsField } from '@/components/ui/fields/digits-field'
import { EmailField } from '@/components/ui/fields/email-field'
import { LettersField } from '@/components/ui/fields/letters-field'
import { LineField } from '@/components/ui/fields/line-field'
import { NumberField } from '@/components/ui/fields/number-field'
import { PasswordField } from '@/components/ui/fields/password-field'
import { PercentField } from '@/components/ui/fields/percent-field'
import { PhoneField } from '@/components/ui/fields/phone-field'
import { useForm } from '@/hooks/ui/use-form'
import { emailProblem, passwordProblem } from '@/lib/accounts/account-rules'
import { phoneProblem } from '@/lib/accounts/phone'
import { requiredText } from '@/lib/forms/rules'
import type { ListingLocation } from '@/lib/listings/listing'
import { LIMITS } from '@/lib/site/limits'
import { ShowcaseSection } from './showcase-section'

const schema = z.object({
  email: requiredText(emailProblem),
  phone: requiredText(phoneProblem),
  password: requiredText(passwordProblem),
})

export function InputKinds() {
  const form = useForm({ schema, mode: 'onTouched', defaultValues: { email: '', phone: '', password: '' } })
  const [number, setNumber] = useState<number | null>(null)
  const [percent, setPercent] = useState<number | null>(null)
  const [suburb, setSuburb] = useState<ListingLocation | null>(null)

  return (
    <ShowcaseSection
      title="Input kinds"
      description="Type, paste or autofill: each comes out the same. Leave a field to see its check."
      className="grid gap-6 md:grid-cols-2"
    >
      <EmailField {...form.field('email')} />
      <PhoneField
        label="Phone"
        hint="+61 and nine digits. Try pasting 0491 570 156."
        {...form.field('phone')}
      />
      <PasswordField label="New password" autoComplete="off" {...form.field('password')} />
      <SuburbField label="Suburb" value={suburb} onChange={setSuburb} />
      <NumberField
        label="Number"
        hint={`Digits, up to ${LIMITS.number}.`}
        value={number}
        onChange={setNumber}
      />
      <PercentField
        label="Percent"
        hint={`Digits, up to ${LIMITS.percent}.`}
        value={percent}
        onChange={setPercent}
      />
      <DigitsField label="Business number" hint="Digits, with no cap." />
      <LettersField label="Text only" hint="Letters of any script, apostrophes, spaces and hyphens." />
      <LineField label="General text" hint="Anything visible, such as RØDE or f/2.8." />
    </ShowcaseSection>
  )
}
