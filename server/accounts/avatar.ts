import { profileSettingsContracts } from '@/lib/api/contracts/profile-settings'
import { markPhotosUsed, receiveOneUpload, storePhoto } from '@/server/photos'
import { invalid } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import { updateMember, type Member } from './member'

const FIELD = profileSettingsContracts['POST /api/settings/update-avatar'].files

const PNG_OR_JPEG = /^(?:\x89PNG|\xFF\xD8\xFF)/

/** The photo that it replaces stops being served, and its files are left to the sweep of unused photos. */
export async function updateAvatar(runtime: Runtime, member: Member, request: Request) {
  await limitRate(runtime, 'upload', member.id)
  const photo = await receiveOneUpload(request, FIELD, (upload) => {
    const opening = upload.bytes.toString('latin1', 0, 4)
    if (!PNG_OR_JPEG.test(opening)) throw invalid(FIELD, `${upload.name} is not a PNG or JPEG photo`)
    return storePhoto(runtime, member.id, upload)
  })

  const [smallestUrl = photo.url] = photo.srcset.split(' ')
  await runtime.db.transaction(async (tx) => {
    await markPhotosUsed(tx, [photo.id])
    await updateMember(tx, member.id, { avatarUrl: smallestUrl, avatarPhotoId: photo.id })
  })
  return { avatar: smallestUrl }
}

export const removeAvatar = ({ db }: Runtime, member: Member) =>
  updateMember(db, member.id, { avatarUrl: null, avatarPhotoId: null })
