import AES from 'crypto-js/aes'
import Utf8 from 'crypto-js/enc-utf8'
import type { Profile } from '@/lib/api/contracts/accounts'
import { readStored, writeStored } from './storage'

/** The key ships with the page, so this only obscures the profile. Keep no secret in it. */
const KEY = 'stored-profile'

export function readStoredProfile(): Profile | null {
  try {
    return JSON.parse(AES.decrypt(readStored('userData') ?? '', KEY).toString(Utf8)) as Profile
  } catch {
    return null
  }
}

export function storeProfile(profile: Profile) {
  const text = JSON.stringify(profile)
  // Each write wakes the other tabs, which would answer an unchanged profile for ever.
  if (text !== JSON.stringify(readStoredProfile())) writeStored('userData', AES.encrypt(text, KEY).toString())
}
