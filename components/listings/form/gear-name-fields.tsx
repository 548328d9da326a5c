import { Combobox } from '@/components/ui/fields/combobox'
import { useBrandSuggestions, useModelSuggestions } from '@/hooks/listings/form/use-gear-suggestions'
import { useListingField } from '@/hooks/listings/wizard/use-listing-form'

export function BrandInput({ className }: { className?: string }) {
  const { value, error, onChange } = useListingField('brand')
  const brands = useBrandSuggestions(value ?? '')

  return (
    <Combobox
      label="Brand"
      allowsFreeText
      value={value ?? ''}
      options={brands.map((brand) => ({ id: brand, label: brand }))}
      onPick={({ label }) => onChange(label)}
      {...{ error, onChange, className }}
    />
  )
}

export function ModelInput() {
  const { value, error, onChange } = useListingField('model')
  const brand = useListingField('brand')
  const models = useModelSuggestions(value ?? '', brand.value ?? '')

  return (
    <Combobox
      label="Model"
      allowsFreeText
      value={value ?? ''}
      options={models.map((match) => {
        const id = `${match.brand} ${match.model}`
        return { ...match, id, label: brand.value ? match.model : id }
      })}
      onPick={(match) => {
        brand.onChange(match.brand)
        onChange(match.model)
      }}
      {...{ error, onChange }}
    />
  )
}
