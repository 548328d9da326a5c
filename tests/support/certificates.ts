import { execFileSync } from 'node:child_process'
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A private authority, and a certificate from it for a server at `address`. */
export function makeCertificates(address) {
  const folder = mkdtempSync(join(tmpdir(), 'kitaroo-certificates-'))
  chmodSync(folder, 0o755)
  const [authorityFile, authorityKey, certFile, keyFile] = ['ca.pem', 'ca.key', 'cert.pem', 'cert.key'].map(
    (name) => join(folder, name),
  )
  const request = 'req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1'.split(' ')
  const issue = (...options) => execFileSync('openssl', [...request, ...options], { stdio: 'pipe' })

  issue('-subj', '/CN=Test authority', '-out', authorityFile, '-keyout', authorityKey)
  issue(
    ...['-subj', '/CN=Test server', '-out', certFile, '-keyout', keyFile],
    ...['-CA', authorityFile, '-CAkey', authorityKey, '-addext', `subjectAltName=IP:${address}`],
  )
  return {
    authorityFile,
    cert: readFileSync(certFile),
    key: readFileSync(keyFile),
    remove: () => rmSync(folder, { recursive: true }),
  }
}
