import sharp from 'sharp'
import { profileSettingsContracts } from '@/lib/api/contracts/profile-settings'
import { toWireDay } from '@/lib/calendar/day'
import type { Party } from '@/lib/orders/lifecycle'
import { attachCertificate, savePolicy } from '@/server/accounts'
import { uploadRequest } from '../../upload-request'
import type { Act } from '../story'
import { dayFrom } from '../when'

const POLICY_DAYS_LEFT = 200
const FIELD = profileSettingsContracts['POST /api/settings/insurance/certificate'].files

/** The outline of a page with a seal. It has no words, so it cannot pass for anyone's real certificate. */
const CERTIFICATE = `<svg xmlns="http://www.w3.org/2000/svg" width="420" height="594">
  <rect width="420" height="594" fill="#fbfaf6"/>
  <path d="M50 80h200" stroke="#27415e" stroke-width="22"/>
  <path d="M50 170h320M50 205h290M50 240h310M50 275h180M50 345h320M50 380h240" stroke="#d3d1c8" stroke-width="10"/>
  <circle cx="325" cy="490" r="42" fill="#c9a24a"/>
</svg>`

export const insure =
  (by: Party, policyNumber: string): Act =>
  async (scene) => {
    const { runtime, present } = scene
    await savePolicy(runtime, scene[by], {
      insurer: 'Example Mutual',
      policy_number: policyNumber,
      expires_on: toWireDay(dayFrom(present, POLICY_DAYS_LEFT)),
    })

    const bytes = await sharp(Buffer.from(CERTIFICATE)).png().toBuffer()
    const file = { name: 'fictional-certificate.png', bytes }
    await attachCertificate(runtime, scene[by], uploadRequest(runtime, FIELD, file))
  }
