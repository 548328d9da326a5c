import { TextField } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'
import { LIMITS } from '@/lib/site/limits'

interface SearchFormProps {
  action: string
  label: string
  placeholder?: string
  search?: string
  /** The filter that a new search keeps. */
  filter?: string
  autoFocus?: boolean
  className?: string
}

export function SearchForm({
  action,
  label,
  placeholder = label,
  search,
  filter,
  autoFocus,
  className,
}: SearchFormProps) {
  return (
    <form role="search" aria-label={label} action={action} className={className}>
      <TextField
        key={search}
        type="search"
        name="search"
        hideLabel
        defaultValue={search}
        maxLength={LIMITS.titleLength}
        prefix={<Icon name="search-01" />}
        {...{ label, placeholder, autoFocus }}
      />
      {filter && <input type="hidden" name="filter" value={filter} />}
    </form>
  )
}
