import { randomUUID } from 'node:crypto'
import { CERTIFICATE_PDF_MEGABYTES } from '@/lib/accounts/trust'
import { profileSettingsContracts } from '@/lib/api/contracts/profile-settings'
import {
  receiveOneUpload,
  recogniseFormat,
  servePrivatePhoto,
  storeFiles,
  storePhoto,
  type Upload,
} from '@/server/photos'
import type { Database } from '@/server/platform/database/database'
import { onlyRow } from '@/server/platform/database/rows'
import { decodeText } from '@/server/platform/decode-text'
import { download } from '@/server/platform/http/download'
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

/** Web portals often send a byte-order mark or blank lines first, and PDF readers allow for that. */
const isPdf = (bytes: Uint8Array) => /^\s*%PDF-/.test(decodeText(bytes.subarray(0, 1024)))

const noPolicy = () => conflict('Save your policy before adding its certificate')

async function replaceCertificate(
  runtime: Runtime,
  tx: Database,
  member: Member,
  changes: Certificate & { certificateName: string },
) {
  const before = await lockPolicy(tx, member.id)
  if (!before) throw noPolicy()
  const policy = onlyRow(
    await tx.update(insurancePolicies).set(changes).where(isPolicyOf(member.id)).returning(),
  )
  await copyExpiryToMember(tx, policy)
  await discardCertificate(runtime, tx, before)
  return policy
}

async function storeCertificate(runtime: Runtime, member: Member, upload: Upload) {
  const { name, bytes } = upload
  if (!(await findPolicy(runtime.db, member.id))) throw noPolicy()
  const attach = (tx: Database, certificate: Certificate) =>
    replaceCertificate(runtime, tx, member, { ...certificate, certificateName: name })

  if (!isPdf(bytes)) {
    if (recogniseFormat(bytes) === 'unknown') throw invalid(FIELD, `${name} is not a PDF or a photo`)
    const { id } = await storePhoto(runtime, member.id, upload, 'private')
    return runtime.db.transaction((tx) => attach(tx, { certificatePhotoId: id, certificatePdfKey: null }))
  }

  if (bytes.length > CERTIFICATE_PDF_MEGABYTES * 2 ** 20) {
    throw invalid(FIELD, `${name} is larger than ${CERTIFICATE_PDF_MEGABYTES} MB`)
  }
  const key = `certificates/${randomUUID()}.pdf`
  return storeFiles(runtime, [{ key, bytes }], (tx) =>
    attach(tx, { certificatePhotoId: null, certificatePdfKey: key }),
  )
}

export async function attachCertificate(runtime: Runtime, member: Member, request: Request) {
  await limitRate(runtime, 'upload', member.id)
  const policy = await receiveOneUpload(request, FIELD, (upload) => storeCertificate(runtime, member, upload))
  return presentPolicy(policy, runtime.clock.now())
}

/** The caller has decided that the reader may see it. */
export async function sendCertificate(runtime: Runtime, certificate?: Certificate) {
  if (certificate?.certificatePhotoId) return servePrivatePhoto(runtime, certificate.certificatePhotoId)
  const pdf = certificate?.certificatePdfKey && (await runtime.storage.get(certificate.certificatePdfKey))
  if (!pdf) throw notFound('This certificate')
  // A PDF is kept as it came and can hold scripts, so it is only ever a download.
  return download('certificate.pdf', 'application/pdf', pdf)
}

export const serveCertificate = async (runtime: Runtime, member: Member) =>
  sendCertificate(runtime, await findPolicy(runtime.db, member.id))
