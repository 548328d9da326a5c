import { CategoryIcon } from '@/components/ui/icon'

interface IconChoiceProps {
  icons: string[]
  value: string
  onChange: (icon: string) => void
}

export function IconChoice({ icons, value, onChange }: IconChoiceProps) {
  return (
    <fieldset>
      <legend className="mb-2 text-sm font-semibold">Icon</legend>
      <div className="grid grid-cols-7 gap-1.5 sm:gap-2">
        {icons.map((icon) => (
          <label key={icon} className="relative grid h-touch place-items-center has-checked:text-accent">
            <input
              type="radio"
              name="icon"
              aria-label={icon.replace(/-\d+$/, '').replaceAll('-', ' ')}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-control border border-line-strong checked:border-2 checked:border-accent checked:bg-accent-soft"
              checked={icon === value}
              onChange={() => onChange(icon)}
            />
            <CategoryIcon name={icon} className="pointer-events-none relative" />
          </label>
        ))}
      </div>
    </fieldset>
  )
}
