import { COUNTRY_CODE, maskPhone } from '@/lib/accounts/phone'
import { FilteredField, retype } from './filtered-field'
import type { TextFieldProps } from './text-field'

export function PhoneField({ onFocus, ...props }: TextFieldProps) {
  return (
    <FilteredField
      type="tel"
      autoComplete="tel"
      filter={maskPhone}
      onFocus={(event) => {
        if (event.target.value.length < COUNTRY_CODE.length) retype(event.target, COUNTRY_CODE)
        onFocus?.(event)
      }}
      {...props}
    />
  )
}
