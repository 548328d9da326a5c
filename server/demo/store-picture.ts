import sharp from 'sharp'
import type { Member } from '@/server/accounts'
import { storePhoto, type Upload } from '@/server/photos'
import type { Runtime } from '@/server/platform/runtime'
import { drawPicture, type Picture } from './pictures'

/** The file only carries the picture to the photo pipeline, so it is made quickly and not small. */
const CARRIER = { quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false }
/** 1200 and 900 pixels wide. Pictures are most of a first start's wait, and only a cover is always shown large. */
const DOTS_PER_INCH = { cover: 72, other: 54 }

export async function pictureFile(picture: Picture): Promise<Upload> {
  const density = picture.view === 0 ? DOTS_PER_INCH.cover : DOTS_PER_INCH.other
  const bytes = await sharp(Buffer.from(drawPicture(picture)), { density })
    .jpeg(CARRIER)
    .toBuffer()
  return { name: `${picture.subject}.jpg`, bytes }
}

/** Draws a picture and stores it as the member's upload. Gives the photo's id. */
export async function storePicture(runtime: Runtime, member: Member, picture: Picture) {
  const { id } = await storePhoto(runtime, member.id, await pictureFile(picture))
  return id
}
