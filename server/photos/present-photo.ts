import type { Photo } from '@/lib/api/contracts/photos'
import type { photos } from './tables'

type PhotoRow = Pick<typeof photos.$inferSelect, 'id' | 'width' | 'height' | 'widths' | 'placeholder'>

export const renditionKey = (id: string, width: number) => `photos/${id}/${width}.webp`

const urlOf = (id: string, width: number) => `/media/${renditionKey(id, width)}`

export const presentPhoto = ({ id, width, height, widths, placeholder }: PhotoRow): Photo => ({
  id,
  url: urlOf(id, width),
  width,
  height,
  srcset: widths.map((stored) => `${urlOf(id, stored)} ${stored}w`).join(', '),
  placeholder,
})
