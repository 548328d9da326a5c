import type { Point } from '@/lib/places/distance'

export interface Pin {
  point: Point
  /** The few characters on it, such as a price or a count. */
  text: string
  /** What a screen reader says. */
  title: string
  onPick?: () => void
}

export interface MapFrameProps {
  label: string
  /** Where the map opens. Give it a new `key` to open it somewhere else. */
  centre: Point
  zoom: number
  /** Must give the map a height. */
  className: string
}

export type PinsMapProps = MapFrameProps & {
  pins: Pin[]
  /** Told the zoom that the map opened at, and each one after it. */
  onZoom?: (zoom: number) => void
}

/** Built as an element, so that a member's words are never read as markup. */
export function pinElement({ text }: Pin) {
  const element = document.createElement('span')
  element.className =
    'block w-max rounded-full border-2 border-white bg-accent px-3 py-1.5 font-sans text-sm font-bold text-white shadow-raised'
  element.textContent = text
  return element
}
