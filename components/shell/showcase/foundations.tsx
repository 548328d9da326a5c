import clsx from 'clsx'
import { Icon } from '@/components/ui/icon'
import { ICON_NAMES } from '@/components/ui/icon-names'
import { Logo } from '@/components/ui/logo'
import { ShowcaseSection } from './showcase-section'

const SWATCHES = [
  ['bg-ink', 'bg-ink-soft', 'bg-muted', 'bg-line-strong', 'bg-line', 'bg-sunken', 'bg-canvas', 'bg-surface'],
  ['bg-accent', 'bg-accent-soft', 'bg-success', 'bg-success-soft', 'bg-warning', 'bg-warning-soft'],
  ['bg-danger', 'bg-danger-soft', 'bg-info', 'bg-info-soft'],
].flat()

const TYPE_SCALE = [
  'text-display',
  'text-title',
  'text-heading',
  'text-subheading',
  'text-base',
  'text-sm',
  'text-xs',
]

export function Foundations() {
  return (
    <>
      <ShowcaseSection title="Colour" description="Near-black ink on warm white, with one eucalyptus accent.">
        <ul className="grid grid-cols-4 gap-x-3 gap-y-4 md:grid-cols-6">
          {SWATCHES.map((swatch) => (
            <li key={swatch} className="text-xs text-muted">
              <div className={clsx('mb-2 h-14 rounded-control border border-ink/10', swatch)} />
              {swatch.replace('bg-', '')}
            </li>
          ))}
        </ul>
      </ShowcaseSection>

      <ShowcaseSection title="Type" description="Plus Jakarta Sans, in seven sizes." className="space-y-4">
        <Logo />
        {TYPE_SCALE.map((size) => (
          <div key={size} className="flex items-baseline justify-between gap-4">
            <p className={size}>Golden hour</p>
            <span className="shrink-0 text-xs text-muted">{size}</span>
          </div>
        ))}
      </ShowcaseSection>

      <ShowcaseSection title="Icons" description="Hugeicons, served as one sprite.">
        <ul className="flex flex-wrap gap-2">
          {ICON_NAMES.map((name) => (
            <li
              key={name}
              title={name}
              className="grid size-touch place-items-center rounded-control border bg-surface"
            >
              <Icon name={name} label={name} />
            </li>
          ))}
        </ul>
      </ShowcaseSection>
    </>
  )
}
