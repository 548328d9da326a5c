import { randomUUID } from 'node:crypto'
import { profileSettingsContracts } from '@/lib/api/contracts/profile-settings'
import { CERTIFICATE_PDF_MEGABYTES } from '@/lib/trust'
import { readOneUpload, recogniseFormat, servePrivatePhoto, storePhoto } from '@/server/photos'
import { onlyRow } from '@/server/platform/database/only-row'
import { conflict, invalid, notFound } from '@/server/platform/http/refusal'
import { limitRate } from '@/server/platform/rate-limits'
import type { Runtime } from '@/server/platform/runtime'
import type { Member } from '../member'
import { insurancePolicies } from '../tables'
import {
  copyExpiryToMember,
  discardCertificate,
  findPolicy,
  isPolicyOf,
  lockPolicy,
  presentPolicy,
  type Certificate,
} from './policy'

const FIELD = profileSettingsContracts['POST /api/settings/insurance/certificate'].files

/** A PDF is kept as it came and can hold scripts, so it is only ever a download. */
const PDF_HEADERS = {
  'content-type': 'application/pdf',
  'content-disposition': 'attachment; filename="certificate.pdf"',
  'cache-control': 'private, no-store',
  'x-content-type-options': 'nosniff',
}

/** Web portals often send a byte-order mark or blank lines first, and PDF readers allow for that. */
const isPdf = (bytes: Uint8Array) => /^\s*%PDF-/.test(new TextDecoder().decode(bytes.subarray(0, 1024)))

const noPolicy = () => conflict('Save your policy before adding its certificate')

async function storeCertificate(
  runtime: Runtime,
  member: Member,
  upload: Awaited<ReturnType<typeof readOneUpload>>,
): Promise<Certificate> {
  const { name, bytes } = upload
  if (!isPdf(bytes)) {
    if (recogniseFormat(bytes) === 'unknown') throw invalid(FIELD, `${name} is not a PDF or a photo`)
    const photo = await storePhoto(runtime, member.id, upload, 'private')
    return { certificatePhotoId: photo.id, certificatePdfKey: null }
  }

  if (bytes.length > CERTIFICATE_PDF_MEGABYTES * 2 ** 20) {
    throw invalid(FIELD, `${name} is larger than ${CERTIFICATE_PDF_MEGABYTES} MB`)
  }
  const key = `certificates/${randomUUID()}.pdf`
  await runtime.storage.put(key, bytes)
  return { certificatePhotoId: null, certificatePdfKey: key }
}

export async function attachCertificate(runtime: Runtime, member: Member, request: Request) {
  await limitRate(runtime, 'upload', member.id)
  const upload = await readOneUpload(request, FIELD)
  if (!(await findPolicy(runtime.db, member.id))) throw noPolicy()
  const certificate = await storeCertificate(runtime, member, upload)

  const attached = await runtime.db.transaction(async (tx) => {
    const before = await lockPolicy(tx, member.id)
    if (!before) return discardCertificate(runtime, tx, certificate).then(() => null)
    const changes = { ...certificate, certificateName: upload.name }
    const policy = onlyRow(
      await tx.update(insurancePolicies).set(changes).where(isPolicyOf(member.id)).returning(),
    )
    await copyExpiryToMember(tx, policy)
    await discardCertificate(runtime, tx, before)
    return policy
  })
  if (!attached) throw noPolicy()
  return presentPolicy(attached, runtime.clock.now())
}

export async function serveCertificate(runtime: Runtime, member: Member) {
  const policy = await findPolicy(runtime.db, member.id)
  if (policy?.certificatePhotoId) return servePrivatePhoto(runtime, policy.certificatePhotoId)
  const pdf = policy?.certificatePdfKey && (await runtime.storage.get(policy.certificatePdfKey))
  if (!pdf) throw notFound('This certificate')
  return new Response(pdf, { headers: PDF_HEADERS })
}
