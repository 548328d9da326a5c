import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { expect, it, onTestFinished, vi } from 'vitest'
import { loadEnvFile } from '@/server/platform/config/load-env-file'
import { decodeText } from '@/server/platform/decode-text'
import { readBodyUpTo } from '@/server/platform/read-up-to'

const LONG = 'a'.repeat(300_000)
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')

it.each([
  ['UTF-8', Buffer.from('RØDE’s'), 'RØDE’s'],
  ['UTF-8 with a mark', Buffer.from('\uFEFFRØDE’s'), 'RØDE’s'],
  ['UTF-16', utf16('RØDE’s'), 'RØDE’s'],
  ['UTF-16, big end first', utf16('RØDE’s').swap16(), 'RØDE’s'],
  ['Windows-1252', Buffer.from('RØDE\x92s', 'latin1'), 'RØDE’s'],
  ['Windows-1252 that shows only at its end', Buffer.from(`${LONG}é`, 'latin1'), `${LONG}é`],
])('reads %s', (_, bytes, text) => expect(decodeText(bytes)).toBe(text))

it('reads a settings file that PowerShell wrote, and lets the environment win', () => {
  const folder = mkdtempSync(join(tmpdir(), 'kitaroo-env-'))
  onTestFinished(() => (vi.unstubAllEnvs(), rmSync(folder, { recursive: true })))
  vi.stubEnv('FROM_FILE', undefined)
  vi.stubEnv('FROM_BOTH', 'environment')
  writeFileSync(join(folder, '.env'), utf16('FROM_FILE="Café"\r\nFROM_BOTH=file\r\n'))

  loadEnvFile(join(folder, '.env'))
  expect([process.env.FROM_FILE, process.env.FROM_BOTH]).toEqual(['Café', 'environment'])
})

it('stops reading a body past its limit, and outlives a sender who then hangs up', async () => {
  let sender
  const body = new ReadableStream({ start: (controller) => (sender = controller) })
  sender.enqueue(new Uint8Array(11))
  expect(await readBodyUpTo({ body }, 10)).toBeNull()
  sender.error(new Error('aborted'))
  await nextTurn()

  expect(await readBodyUpTo(new Response(new Uint8Array(10)), 10)).toHaveLength(10)
})
