import clsx from 'clsx'
import { FieldMessages, labelStyle, useFieldControl } from '@/components/ui/fields/field'
import { Icon } from '@/components/ui/icon'
import { RATINGS } from '@/lib/reviews/reviews'
import { countOf } from '@/lib/text/count-of'

const MEANINGS = ['Poor', 'Fair', 'Good', 'Very good', 'Excellent']

interface RatingFieldProps {
  /** 0 until one is chosen. */
  value: number
  onChange: (rating: number) => void
  error?: string | false
}

export function RatingField({ value, onChange, error }: RatingFieldProps) {
  const control = useFieldControl({ error })
  return (
    <fieldset role="radiogroup" {...control}>
      <legend className={labelStyle()}>Your rating</legend>
      <div className="-ml-1.5 flex items-center">
        {RATINGS.map((rating) => (
          <label
            key={rating}
            className="relative grid size-touch place-items-center rounded-full hover:bg-ink/6 has-focus-visible:focus-ring"
          >
            <input
              type="radio"
              name={control.id}
              aria-label={countOf(rating, 'star')}
              checked={rating === value}
              onChange={() => onChange(rating)}
              className="absolute inset-0 z-1 size-full cursor-pointer opacity-0"
            />
            <Icon
              name="star"
              className={clsx('size-8', rating <= value ? 'fill-current text-accent' : 'text-line-strong')}
            />
          </label>
        ))}
        <span className="ml-2 text-sm font-medium text-ink-soft">{MEANINGS[value - 1]}</span>
      </div>
      <FieldMessages controlId={control.id} error={error} />
    </fieldset>
  )
}
