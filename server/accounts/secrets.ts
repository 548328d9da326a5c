import { createHash, randomBytes } from 'node:crypto'
import { hash, verify } from '@node-rs/argon2'

/** A password typed with "é" as one character or as two is the same password. */
const canonical = (password: string) => password.normalize('NFKC')

/** The library's defaults are argon2id with 19 MiB and two passes. */
export const hashPassword = (password: string) => hash(canonical(password))

/** Takes as long without a stored hash as with one, so the timing does not tell which addresses have accounts. */
export async function isRightPassword(password: string, storedHash: string | null | undefined) {
  if (storedHash) return verify(storedHash, canonical(password))
  await hashPassword(password)
  return false
}

export const newToken = () => randomBytes(32).toString('base64url')

export const digest = (secret: string) => createHash('sha256').update(secret).digest('hex')
