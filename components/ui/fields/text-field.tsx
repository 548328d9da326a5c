import clsx from 'clsx'
import type { ComponentProps, ReactNode } from 'react'
import type { FieldProps } from './field'
import { CONTROL_STYLE, FieldFrame, useFramedControl } from './field-frame'

export interface TextFieldProps extends FieldProps, Omit<ComponentProps<'input'>, 'prefix'> {
  prefix?: ReactNode
  suffix?: ReactNode
}

export function TextField({ prefix, suffix, children, ...props }: TextFieldProps) {
  const { frame, control } = useFramedControl(props)
  return (
    <FieldFrame {...frame}>
      {prefix && <span className="flex shrink-0 items-center pl-4 text-muted">{prefix}</span>}
      <input
        className={clsx(CONTROL_STYLE, 'h-11.5 px-4 text-ellipsis', prefix && 'pl-2', suffix && 'pr-2')}
        {...control}
      />
      {suffix && <span className="flex shrink-0 items-center pr-4 text-muted">{suffix}</span>}
      {children}
    </FieldFrame>
  )
}
