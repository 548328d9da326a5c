import { buttonStyle } from './button-style'

export const MAIN_ID = 'main'

export function SkipLink() {
  return (
    <nav aria-label="Shortcut" className="print:hidden">
      <a
        href={`#${MAIN_ID}`}
        className={buttonStyle({ className: 'fixed top-2 left-2 z-alert not-focus:-translate-y-20' })}
      >
        Skip to content
      </a>
    </nav>
  )
}
