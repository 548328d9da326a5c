import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { buttonStyle, type ButtonLook } from './button-style'
import { Icon } from './icon'
import type { IconName } from './icon-names'
import { Spinner } from './spinner'

interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  icon?: IconName
  /** Shows a spinner and refuses further presses. */
  loading?: boolean
}

export function Button({
  variant,
  size,
  fullWidth,
  className,
  icon,
  loading = false,
  disabled,
  children,
  ...props
}: ButtonProps) {
  return (
    <button
      type="button"
      disabled={disabled || loading}
      aria-busy={loading || undefined}
      className={clsx(
        buttonStyle({ variant, size, fullWidth, className }),
        !loading && 'disabled:opacity-45',
      )}
      {...props}
    >
      {loading ? <Spinner className="size-4" /> : icon && <Icon name={icon} />}
      {children}
    </button>
  )
}
