import type { Area } from 'react-easy-crop'

export const AVATAR_SIDE = 300

/** Only the chosen pixels leave the browser: a canvas keeps none of the photo's metadata. */
export async function cropAvatar(photoUrl: string, { x, y, width, height }: Area): Promise<File> {
  const photo = Object.assign(new Image(), { src: photoUrl })
  await photo.decode()
  const canvas = Object.assign(document.createElement('canvas'), { width: AVATAR_SIDE, height: AVATAR_SIDE })
  const context = canvas.getContext('2d')
  if (!context) throw new Error('This browser cannot draw on a canvas.')
  context.imageSmoothingQuality = 'high'
  context.drawImage(photo, x, y, width, height, 0, 0, AVATAR_SIDE, AVATAR_SIDE)

  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'))
  if (!png) throw new Error('The crop could not be exported.')
  return new File([png], 'avatar.png', { type: 'image/png' })
}
