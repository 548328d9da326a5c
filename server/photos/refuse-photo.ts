import { LIMITS } from '@/lib/site/limits'
import { invalid } from '@/server/platform/http/refusal'

const WHAT_WORKS = 'JPEG, PNG, WebP, AVIF or HEIC'

const CAUSES = {
  empty: 'is empty',
  raw: 'is a RAW or TIFF file. Export it as a JPEG and upload that',
  svg: `is an SVG drawing. Upload a ${WHAT_WORKS} photo`,
  unknown: `is not a ${WHAT_WORKS} photo`,
  broken: 'is damaged or incomplete. Export it again and upload the new file',
  unfinished: 'could not be opened this time. Try again, or export a smaller copy',
  tooManyBytes: `is larger than ${LIMITS.photoBytes / 2 ** 20} MB. Export a smaller copy`,
  tooManyPixels: `has more than ${LIMITS.photoPixels / 1e6} megapixels. Export a smaller copy`,
}

export const refusePhoto = (name: string, cause: keyof typeof CAUSES) =>
  invalid('photos', `${name} ${CAUSES[cause]}`)

/** For a photo within the limits, in a form that can never be decoded within the memory budget. */
export const refuseAsCostly = (
  name: string,
  { width, height }: Record<'width' | 'height', number>,
  form: string,
) =>
  invalid(
    'photos',
    `${name} needs too much memory to open as ${form} of ${width} × ${height} pixels. Export a smaller copy, or an ordinary JPEG`,
  )
