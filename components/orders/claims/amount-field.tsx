import type { ComponentProps } from 'react'
import { Icon } from '@/components/ui/icon'
import { TextField } from '@/components/ui/text-field'

/** Dollars and cents as they are typed, for `readClaimAmount`. */
export function AmountField(field: ComponentProps<typeof TextField>) {
  return (
    <TextField inputMode="decimal" autoComplete="off" prefix={<Icon name="dollar-circle" />} {...field} />
  )
}
