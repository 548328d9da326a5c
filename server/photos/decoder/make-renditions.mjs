import sharp from 'sharp'

const LONGEST_SIDE = 2048
const BREAKPOINTS = [320, 640, 768, 1024, 1280, 1536]
/** A breakpoint closer than this to the full width would save too few bytes to be worth storing. */
const LARGEST_USEFUL_SHARE = 0.8
/** Effort 1 of 6 encodes about three times faster than the default, for files a little larger. */
const RENDITION = { quality: 80, effort: 1 }
const PLACEHOLDER = { side: 12, quality: 50 }

// The memory budget counts on these. A cached decoder keeps its memory, and each further thread holds rows of its own.
sharp.cache(false)
sharp.concurrency(1)
// That loader does not say whether a JPEG is progressive, and the gain map that it would add is not kept.
sharp.block({ operation: ['VipsForeignLoadUhdr'] })

/** @param {import('sharp').Sharp} picture */
export const atKeptSize = (picture) =>
  picture
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })

/**
 * Upright sRGB pixels, which being bare carry no metadata.
 * Cameras write JPEGs that draw harmless warnings, so only errors and missing data refuse one.
 * @param {Uint8Array} bytes
 */
const toPixels = (bytes) =>
  atKeptSize(sharp(bytes, { autoOrient: true, failOn: 'error' }))
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })

/** @param {Uint8Array} bytes */
export async function makeRenditions(bytes) {
  const { data, info } = await toPixels(bytes)
  const { width, height, channels } = info
  const picture = () => sharp(data, { raw: { width, height, channels } })
  const widths = [...BREAKPOINTS.filter((breakpoint) => breakpoint <= width * LARGEST_USEFUL_SHARE), width]

  const renditions = []
  for (const size of widths) {
    renditions.push({ width: size, bytes: await picture().resize(size).webp(RENDITION).toBuffer() })
  }
  const tiny = await picture()
    .resize(PLACEHOLDER.side, PLACEHOLDER.side, { fit: 'inside' })
    .webp({ quality: PLACEHOLDER.quality })
    .toBuffer()

  return { width, height, renditions, placeholder: `data:image/webp;base64,${tiny.toString('base64')}` }
}
