import type { ReactNode } from 'react'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { labelStyle } from '@/components/ui/fields/field'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextLink } from '@/components/ui/text-link'
import type { Facets } from '@/lib/search/facets'
import { searchPath, type SearchState } from '@/lib/search/search-address'

const CHOICES_UNFOLDED = 5

interface Choice {
  value: string | number
  label: string
  total: number
  isChosen: boolean
}

interface CheckboxFacetProps {
  legend: string
  name: string
  choices: Choice[]
  children?: ReactNode
}

/** The chosen ones come first, and are never folded away. */
function CheckboxFacet({ legend, name, choices, children }: CheckboxFacetProps) {
  if (choices.length === 0) return null
  const unfolded = Math.max(CHOICES_UNFOLDED, choices.filter(({ isChosen }) => isChosen).length)
  const boxes = choices.map(({ value, label, total, isChosen }) => (
    <Checkbox
      key={value}
      name={name}
      value={value}
      defaultChecked={isChosen}
      label={
        <>
          {label} <span className="ml-1 font-normal text-muted tabular-nums">{total}</span>
        </>
      }
      className="wrap-anywhere pointer-fine:*:[label]:py-1.5"
    />
  ))

  return (
    <fieldset className="min-w-0">
      <legend className={labelStyle()}>{legend}</legend>
      {boxes.slice(0, unfolded)}
      {boxes.length > unfolded && (
        <details>
          <summary className="w-fit cursor-pointer rounded-xs py-2 text-sm font-semibold text-accent">
            {boxes.length - unfolded} more
          </summary>
          {boxes.slice(unfolded)}
        </details>
      )}
      {children}
    </fieldset>
  )
}

/** Brands for gear. Capacity and features join them once a search is about studios. */
export function FacetFields({ state, facets }: { state: SearchState; facets: Facets }) {
  const { type, brandIds = [], capacityMin, features = [] } = state
  const findsOnlyStudios = !type && facets.types.equipment === 0 && facets.types.location > 0
  const isAboutStudios =
    type === 'location' || findsOnlyStudios || Boolean(capacityMin) || features.length > 0

  return (
    <>
      <CheckboxFacet
        legend="Brand"
        name="brand_id"
        choices={facets.brands.map(({ id, name, total }) => ({
          value: id,
          label: name,
          total,
          isChosen: brandIds.includes(id),
        }))}
      >
        {brandIds.length > 0 && (
          <TextLink
            href={searchPath({ ...state, brandIds: undefined, page: undefined })}
            className="inline-block py-2 text-sm"
          >
            Show all <span className="sr-only">brands</span>
          </TextLink>
        )}
      </CheckboxFacet>
      {isAboutStudios && (
        <>
          <SelectField
            label="Capacity"
            name="capacity_min"
            defaultValue={capacityMin}
            placeholder="Any number of people"
            options={facets.capacities.map(({ people, total }) => ({
              value: people,
              label: `${people} or more people (${total})`,
            }))}
          />
          <CheckboxFacet
            legend="Features"
            name="features"
            choices={facets.features.map(({ name, total }) => ({
              value: name,
              label: name,
              total,
              isChosen: features.includes(name),
            }))}
          />
        </>
      )}
    </>
  )
}
