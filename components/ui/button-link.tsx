import { AppLink, type AppLinkProps } from './app-link'
import { buttonStyle, type ButtonLook } from './button-style'
import { Icon } from './icon'
import type { IconName } from './icon-names'

interface ButtonLinkProps extends AppLinkProps, ButtonLook {
  icon?: IconName
}

export function ButtonLink({
  variant,
  size,
  fullWidth,
  className,
  icon,
  children,
  ...props
}: ButtonLinkProps) {
  return (
    <AppLink className={buttonStyle({ variant, size, fullWidth, className })} {...props}>
      {icon && <Icon name={icon} />}
      {children}
    </AppLink>
  )
}
