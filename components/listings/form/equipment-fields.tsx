import { Chip } from '@/components/ui/chip'
import { FieldMessages, labelStyle, useFieldControl } from '@/components/ui/fields/field'
import { useListingField } from '@/hooks/listings/wizard/use-listing-form'
import { CONDITION_LABELS, CONDITIONS } from '@/lib/listings/listing'
import { CountInput } from './bound-fields'
import { BrandInput, ModelInput } from './gear-name-fields'
import { KitField } from './kit-field'

function ConditionField() {
  const { value, error, onChange } = useListingField('condition')
  const group = useFieldControl({ error })
  return (
    <fieldset role="radiogroup" {...group}>
      <legend className={labelStyle()}>Condition</legend>
      <div className="flex flex-wrap gap-2">
        {CONDITIONS.map((condition) => (
          <Chip
            key={condition}
            type="radio"
            name="condition"
            label={CONDITION_LABELS[condition]}
            checked={condition === value}
            onChange={() => onChange(condition)}
          />
        ))}
      </div>
      <FieldMessages controlId={group.id} error={error} />
    </fieldset>
  )
}

export function EquipmentFields() {
  return (
    <>
      <div className="grid grid-cols-[3fr_1fr] gap-x-4 gap-y-6 sm:grid-cols-[2fr_3fr_1fr]">
        <BrandInput className="max-sm:col-span-2" />
        <ModelInput />
        <CountInput name="quantity" />
      </div>
      <ConditionField />
      <KitField />
    </>
  )
}
