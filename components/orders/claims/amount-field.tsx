import type { ComponentProps } from 'react'
import { TextField } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'

/** Dollars and cents as they are typed, for `readClaimAmount`. */
export function AmountField(field: ComponentProps<typeof TextField>) {
  return (
    <TextField inputMode="decimal" autoComplete="off" prefix={<Icon name="dollar-circle" />} {...field} />
  )
}
