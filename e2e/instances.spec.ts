import { once } from 'node:events'
import { request } from 'node:http'
import { expect, test } from '@playwright/test'
import WebSocket from 'ws'
import { findObjectStore } from '../scripts/cluster/object-store'
import { findPostgres } from '../scripts/cluster/postgres'
import { startCluster } from '../scripts/cluster/start-cluster'
import { createClient } from '../scripts/main-job/client'
import { runMainJob } from '../scripts/main-job/run-main-job'
import { advance } from '../scripts/main-job/steps'

test.skip(!findPostgres() || !findObjectStore(), "Two instances need PostgreSQL's programs and SeaweedFS.")

let cluster
test.beforeAll(async () => void (cluster = await startCluster()))
test.afterAll(() => cluster?.remove())

const statusOf = (url) =>
  fetch(url).then(
    ({ status }) => status,
    () => 'down',
  )
const onEach = (path) => Promise.all(cluster.instances.map(({ url }) => statusOf(url + path)))

test('the main job holds on two instances, through a crash of PostgreSQL', async () => {
  const isStillThere = await runMainJob(cluster.url)

  await cluster.postgres.stop()
  expect(await onEach('/api/health/ready')).toEqual([503, 503])
  expect(await onEach('/api/health')).toEqual([200, 200])
  await cluster.postgres.start()

  await expect.poll(() => onEach('/api/health/ready')).toEqual([200, 200])
  await isStillThere()
  await runMainJob(cluster.url)
})

test('a move of the demo clock shows on the other instance at once', async () => {
  const [one, other] = cluster.instances
  const movedTo = await advance(createClient(one.url), 48)
  const { data } = await (await fetch(`${other.url}/api/demo/clock`)).json()
  expect(Date.parse(data.now)).toBeGreaterThanOrEqual(movedTo.getTime())
})

test('a stopping instance finishes its requests and sends its sockets to the other', async () => {
  const [leaving] = cluster.instances
  const socket = new WebSocket(`${leaving.url.replace('http', 'ws')}/app/kitaroo?protocol=7`)
  await once(socket, 'message')
  const signUp = request(`${leaving.url}/api/register`, {
    method: 'POST',
    headers: { expect: '100-continue' },
  })
  await once(signUp, 'continue')

  const ended = leaving.stop()
  // Pusher's code for "wait a moment, then reconnect".
  expect((await once(socket, 'close'))[0]).toBe(4100)
  await expect.poll(() => statusOf(`${leaving.url}/api/health`)).toBe('down')

  signUp.end(JSON.stringify({ email: 'last@example.com', password: 'Aperture28' }))
  const [answer] = await once(signUp, 'response')
  expect(answer.resume().statusCode).toBe(200)
  expect((await ended).status).toBe(0)
  await runMainJob(cluster.url)
})
