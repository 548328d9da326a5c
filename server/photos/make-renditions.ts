import sharp, { type OutputInfo } from 'sharp'

const BREAKPOINTS = [320, 640, 768, 1024, 1280, 1536]
/** A breakpoint closer than this to the full width would save too few bytes to be worth storing. */
const LARGEST_USEFUL_SHARE = 0.8
/** Effort 1 of 6 encodes about three times faster than the default, for files a little larger. */
const RENDITION = { quality: 80, effort: 1 }
const PLACEHOLDER = { side: 12, quality: 50 }

interface Pixels {
  data: Buffer
  info: OutputInfo
}

export async function makeRenditions({ data, info: { width, height, channels } }: Pixels) {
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
