import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { labelStyle } from '@/components/ui/fields/field'
import { SelectField } from '@/components/ui/fields/select-field'
import { TextField } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'
import type { Category } from '@/lib/api/contracts/listings'
import type { Day } from '@/lib/calendar/day'
import { LISTING_TYPES } from '@/lib/listings/listing'
import { currencySymbol, type Currency } from '@/lib/pricing/money'
import type { Facets } from '@/lib/search/facets'
import { DEFAULT_RADIUS_KM, type SearchState } from '@/lib/search/search-address'
import { TYPE_LABELS } from '@/lib/search/search-labels'
import { LIMITS } from '@/lib/site/limits'
import { DatesField } from './dates-field'
import { FacetFields } from './facet-fields'
import { FilterDisclosure } from './filter-disclosure'
import { PlaceField } from './place-field'
import { SearchForm } from './search-form'

const RADII_KM = [5, 10, 25, DEFAULT_RADIUS_KM, 100, 250]
const PRICE_INPUT = {
  type: 'number',
  inputMode: 'numeric',
  min: 0,
  max: LIMITS.number,
  hideLabel: true,
} as const

interface Props {
  state: SearchState
  categories: Category[]
  facets: Facets
  today: Day
  currency: Currency
}

/** It has no field for the page, so any change starts again from the first. */
export function SearchFilters({ state, categories, facets, today, currency }: Props) {
  const priceInput = { ...PRICE_INPUT, prefix: currencySymbol(currency) }
  const counted = (title: string, id: number) => `${title} (${facets.categories.get(id) ?? 0})`
  const radiusKm = state.radiusKm ?? DEFAULT_RADIUS_KM
  const radii = [...new Set([...RADII_KM, radiusKm])].sort((a, b) => a - b)

  return (
    <SearchForm aria-label="Filters" className="flex flex-wrap items-end gap-x-3 gap-y-5">
      <TextField
        label="Keywords"
        type="search"
        name="name"
        defaultValue={state.name}
        maxLength={LIMITS.titleLength}
        placeholder="Model, brand or space"
        prefix={<Icon name="search-01" />}
        className="min-w-0 flex-1 max-lg:[&>label]:sr-only"
      />
      <FilterDisclosure>
        <TypeChoice chosen={state.type} totals={facets.types} />
        <SelectField
          label="Category"
          name="category_id[0]"
          defaultValue={state.categoryIds?.[0]}
          placeholder="All categories"
        >
          {categories.map(({ id, title, children }) =>
            children.length === 0 ? (
              <option key={id} value={id}>
                {counted(title, id)}
              </option>
            ) : (
              <optgroup key={id} label={title}>
                <option value={id}>{counted(`All ${title.toLowerCase()}`, id)}</option>
                {children.map((child) => (
                  <option key={child.id} value={child.id}>
                    {counted(child.title, child.id)}
                  </option>
                ))}
              </optgroup>
            ),
          )}
        </SelectField>
        <div className="grid gap-2">
          <PlaceField label="Near" initial={state.place} />
          <SelectField
            label="Distance"
            hideLabel
            name="radius_km"
            defaultValue={radiusKm}
            options={radii.map((km) => ({ value: km, label: `Within ${km} km` }))}
          />
        </div>
        <Pair legend="Price a day">
          <TextField
            {...priceInput}
            label="Lowest price"
            name="price_min"
            placeholder="Min"
            defaultValue={state.priceMin}
          />
          <TextField
            {...priceInput}
            label="Highest price"
            name="price_max"
            placeholder="Max"
            defaultValue={state.priceMax}
          />
        </Pair>
        <DatesField today={today} initial={state.dates} />
        <FacetFields state={state} facets={facets} />
        {state.view && <input type="hidden" name="view" value={state.view} />}
        {state.sort && <input type="hidden" name="sort" value={state.sort} />}
        <Button type="submit" className="self-end">
          Show results
        </Button>
      </FilterDisclosure>
    </SearchForm>
  )
}

function Pair({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className={labelStyle()}>{legend}</legend>
      <div className="grid grid-cols-2 gap-2">{children}</div>
    </fieldset>
  )
}

function TypeChoice({ chosen, totals }: { chosen: SearchState['type']; totals: Facets['types'] }) {
  return (
    <fieldset className="self-end">
      <legend className="sr-only">Gear or studios</legend>
      <div className="flex rounded-control bg-ink/6 p-1 text-sm font-semibold">
        {[undefined, ...LISTING_TYPES].map((type) => (
          <label
            key={type ?? 'all'}
            className="relative flex flex-auto items-baseline justify-center gap-1 rounded-lg leading-10 text-ink-soft has-checked:bg-accent has-checked:text-white has-focus-visible:focus-ring"
          >
            <input
              type="radio"
              name="type"
              value={type ?? ''}
              defaultChecked={type === chosen}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {type ? TYPE_LABELS[type] : 'All'}{' '}
            {type && <span className="text-xs font-normal tabular-nums">{totals[type]}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  )
}
