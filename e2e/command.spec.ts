import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rm } from 'node:fs/promises'
import { expect, test } from '@playwright/test'
import { freePort, runCommand, startInstance } from '../tests/support/instance'
import { seededDataDirectory } from './support/seed-template'

let dataDir, instance

test.beforeAll(async () => {
  dataDir = await seededDataDirectory()
  instance = await startInstance({ DATA_DIR: dataDir })
})

test.afterAll(async () => {
  await instance.stop()
  await rm(dataDir, { recursive: true })
})

async function refusalOf(settings) {
  const { status, stderr } = await runCommand(['start'], { DATA_DIR: dataDir, ...settings }).ended
  expect(status).toBe(1)
  return stderr
}

test('a busy port gets one sentence', async () => {
  const { port } = new URL(instance.url)
  expect(await refusalOf({ PORT: port })).toBe(
    `Port ${port} is already in use; stop the program that has it or set PORT to another.\n`,
  )
})

test('a data directory in use gets one sentence', async () => {
  expect(await refusalOf({ PORT: await freePort() })).toBe(
    `The data directory ${dataDir} is in use by another Kitaroo process; stop that one or set DATA_DIR to another folder.\n`,
  )
})

test('on the embedded database a worker is refused, and other commands ask for the server to be stopped', async () => {
  const run = (...args) => runCommand(args, { DATA_DIR: dataDir }).ended
  expect(await run('worker')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^A worker needs PostgreSQL/),
  })
  for (const args of [['migrate'], ['backup'], ['grant-operator', 'kept@example.com'], ['load-suburbs']]) {
    expect(await run(...args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Stop the server before.*\n$/),
    })
  }
})

test('a bad setting gets one sentence', async () => {
  expect(await refusalOf({ APP_MODE: 'production' })).toBe(
    'The setting APP_MODE must be one of demo, live.\n',
  )
})

test('a start after kill -9 keeps the data, seeds nothing again, and prints logins that work', async ({
  request,
}) => {
  const listingCount = async () =>
    (await (await request.post(`${instance.url}/api/products/filter`, { data: {} })).json()).meta.total
  const account = { email: 'kept@example.com', password: 'Aperture28' }
  await request.post(`${instance.url}/api/register`, { data: account })
  const before = await listingCount()
  expect(before).toBeGreaterThan(100)

  await instance.stop('SIGKILL')
  instance = await startInstance({ DATA_DIR: dataDir })

  const logIn = (data) => request.post(`${instance.url}/api/login`, { data })
  await expect(await logIn(account)).toBeOK()
  expect(await listingCount()).toBe(before)

  await expect.poll(() => instance.printed.stdout).toMatch(/@example\.com/)
  const [email] = /\S+@example\.com/.exec(instance.printed.stdout)
  const [, password] = /password\W+(\w+)/i.exec(instance.printed.stdout)
  await expect(await logIn({ email, password })).toBeOK()
})

test('stopping npm stops the server that it started', async ({ request }) => {
  const [folder, port] = [await seededDataDirectory(), await freePort()]
  const env = { PATH: process.env.PATH, DATA_DIR: folder, PORT: port }
  // The site is already built, so the script that would build it is skipped.
  const npm = spawn('npm', ['start', '--ignore-scripts'], { env })
  const health = () =>
    request.get(`http://127.0.0.1:${port}/api/health`).then(
      (answer) => answer.status(),
      () => 'down',
    )
  await expect.poll(health, { timeout: 60_000 }).toBe(200)

  // The pipes close only once the server, which shares them, has exited too.
  const closed = once(npm, 'close')
  npm.stdout.resume()
  npm.kill('SIGTERM')
  await closed
  expect(await health()).toBe('down')
  await rm(folder, { recursive: true })
})
