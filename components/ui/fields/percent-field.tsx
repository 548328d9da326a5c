import type { ComponentProps } from 'react'
import { LIMITS } from '@/lib/site/limits'
import { NumberField } from './number-field'

export function PercentField(props: Omit<ComponentProps<typeof NumberField>, 'max' | 'suffix'>) {
  return <NumberField max={LIMITS.percent} suffix="%" {...props} />
}
