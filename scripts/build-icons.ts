import { mkdir, writeFile } from 'node:fs/promises'
import { icons as hugeicons } from '@iconify-json/hugeicons'
import { ICON_NAMES } from '@/components/ui/icon-names'
import { STARTER_CATEGORIES } from '@/server/listings/starter-categories'

const OUTPUT_FOLDER = new URL('../public/generated/', import.meta.url)

function toSymbol(name: string) {
  const icon = hugeicons.icons[name]
  if (!icon) throw new Error(`Hugeicons has no icon named "${name}".`)
  // Left unset, the fill and stroke width are inherited, so that a class on <Icon> can change them.
  const body = icon.body.replaceAll(' fill="none"', '').replaceAll(' stroke-width="1.5"', '')
  return `<symbol id="${name}" viewBox="0 0 24 24">${body}</symbol>`
}

const names = new Set<string>([...ICON_NAMES, ...STARTER_CATEGORIES.map((category) => category.icon)])
const sprite = `<svg xmlns="http://www.w3.org/2000/svg">${[...names].map(toSymbol).join('')}</svg>`

await mkdir(OUTPUT_FOLDER, { recursive: true })
await writeFile(new URL('icons.svg', OUTPUT_FOLDER), sprite)
