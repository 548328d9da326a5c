import { createHash, randomBytes } from 'node:crypto'
import { hash, parseOptions, verify } from '@node-rs/argon2'

/** A password typed with "é" as one character or as two is the same password. */
const canonical = (password: string) => password.normalize('NFKC')

/** Of `$argon2id$v=19$m=19456,t=2,p=1$salt$digest`. */
const saltOf = (storedHash: string) => storedHash.split('$').at(-2) ?? ''

/** The library's defaults are argon2id with 19 MiB, two passes and a random salt. `like` lends its own instead. */
export const hashPassword = (password: string, like?: string) =>
  hash(
    canonical(password),
    like ? { ...parseOptions(like), salt: Buffer.from(saltOf(like), 'base64') } : undefined,
  )

/** Hashes once for each salt among them, and once if there are none. */
export async function matchingHashes(password: string, storedHashes: string[]) {
  const onePerSalt = [...new Map(storedHashes.map((stored) => [saltOf(stored), stored])).values()]
  const models = onePerSalt.length > 0 ? onePerSalt : [undefined]
  const hashes = await Promise.all(models.map((like) => hashPassword(password, like)))
  return storedHashes.filter((stored) => hashes.includes(stored))
}

/** Takes as long without a stored hash as with one, so the timing does not tell which addresses have accounts. */
export async function isRightPassword(password: string, storedHash: string | null | undefined) {
  if (storedHash) return verify(storedHash, canonical(password))
  await hashPassword(password)
  return false
}

export const newToken = () => randomBytes(32).toString('base64url')

export const digest = (secret: string) => createHash('sha256').update(secret).digest('hex')
