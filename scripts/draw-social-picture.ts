import { mkdir } from 'node:fs/promises'
import sharp from 'sharp'
import { SOCIAL_PICTURE } from '@/lib/site/brand'
import { drawPicture } from '@/server/demo/pictures'

const LOGO = { size: 112, margin: 56 }

const { url, width, height } = SOCIAL_PICTURE
const camera = Buffer.from(drawPicture({ subject: 'mirrorless', seed: 1, view: 0 }))
const logo = await sharp('public/icon.svg', { density: 300 }).resize(LOGO.size).png().toBuffer()

await mkdir('public/generated', { recursive: true })
await sharp(camera)
  .resize(width, height)
  .composite([{ input: logo, left: LOGO.margin, top: LOGO.margin }])
  .jpeg({ quality: 85 })
  .toFile(`public${url}`)
