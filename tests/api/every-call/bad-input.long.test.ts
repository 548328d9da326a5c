import fc from 'fast-check'
import { expect, it } from 'vitest'
import { contracts } from '@/lib/api/contracts'
import { LIMITS } from '@/lib/site/limits'
import { advance, startSite } from '../../support/site'
import { STATED_RULES } from './rules'
import { plainValue, sampleFor, send, shapeOf } from './samples'
import { createWorld, formWith } from './world'

startSite()

const SEED = Number(process.env.BAD_INPUT_SEED ?? 1)
const RUNS_PER_FIELD = Number(process.env.BAD_INPUT_RUNS ?? 4)
const CHUNK_BYTES = 2 ** 18

const nested = (depth) => (depth === 0 ? 1 : { a: [nested(depth - 1)] })

const NUMBERS = [0, -1, 0.5, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 1e308, -1e308, 1e-320]
const DATES = [
  '31/02/2027',
  '00/00/0000',
  '01/01/0000',
  '01/01/0001',
  '31/12/9999',
  '29/02/2100',
  '2027-03-08',
]
const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfffb', '%', '\\', "'", '"', '{a,b}', '__proto__', 'constructor'],
  ...[
    "a' & !(b:*",
    '\r\nBcc: x',
    '𝕏'.repeat(60),
    'x'.repeat(LIMITS.detailsLength + 1),
    ...NUMBERS.map(String),
  ],
]
const WRONG_TYPES = [null, true, [], [[]], [null], {}, { length: 1e9 }, nested(200), Array(5000).fill(1)]

/** Mostly of the field's own type, since those get past validation and reach the operation. */
function badValuesFor(name, { type, anyOf }) {
  // The server would try to fetch any text that reads as an address. The calendar tests judge those, on loopback.
  if (name === 'url') return fc.constantFrom(...WRONG_TYPES)
  const own = anyOf?.[0].type ?? type
  const likely = own === 'string' ? (/date|day|_on$|^from$|^to$/.test(name) ? DATES : TEXTS) : NUMBERS
  return fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...likely) },
    { weight: 1, arbitrary: fc.constantFrom(...WRONG_TYPES, ...TEXTS, ...NUMBERS) },
  )
}

/** Every field at every depth, as a way to spoil a value that holds it. */
function fieldsOf(given, name) {
  const shape = given.anyOf?.[0] ?? given
  const here = { name, shape, spoil: (_, bad) => bad }
  if (shape.items) {
    const inList = (field) => ({ ...field, spoil: (_, bad) => [field.spoil(plainValue(shape.items), bad)] })
    return [here, ...fieldsOf(shape.items, name).map(inList)]
  }
  const inner = Object.entries(shape.properties ?? {}).flatMap(([key, property]) =>
    fieldsOf(property, key).map((field) => ({
      ...field,
      spoil: (value = plainValue(shape), bad) => ({ ...value, [key]: field.spoil(value[key], bad) }),
    })),
  )
  return [here, ...inner]
}

function spoilings(contract) {
  return ['params', 'query', 'body'].flatMap((part) => {
    const [whole, ...fields] = fieldsOf(shapeOf(contract[part]), part)
    return [...(contract.body && part === 'body' ? [whole] : []), ...fields].map((field) => ({
      part,
      ...field,
    }))
  })
}

let world = createWorld()

/** A caller who is let in, and input that reaches the operation. */
async function prepare({ name, allows }) {
  const attempt = async () => ({
    input: await sampleFor(name, world),
    caller: await world[allows.includes('owner') ? 'owner' : allows[0]],
  })
  // Earlier input may have logged the caller out, or removed what the path names.
  const isIntact = async ({ caller, input }) => {
    const path = name.split(' ')[1].replace(/\}.*/, '}')
    const probe = allows.length < 4 && contracts[`GET ${path}`] ? `GET ${path}` : 'GET /api/settings/account'
    return (await send(probe, caller, { params: input.params })).status === 200
  }
  const first = await attempt().catch(() => null)
  if (first && (await isIntact(first))) return first
  world = createWorld()
  return attempt()
}

/** Never ends, and counts what was taken from it. */
function endlessBody(opening) {
  const taken = { bytes: 0 }
  const stream = new ReadableStream({
    start: (controller) => controller.enqueue(Buffer.from(opening)),
    pull(controller) {
      taken.bytes += CHUNK_BYTES
      controller.enqueue(Buffer.alloc(CHUNK_BYTES, 'x'))
    },
  })
  return { stream, taken }
}

const callsWith = (...parts) =>
  STATED_RULES.map((rule) => ({ ...rule, contract: contracts[rule.name] })).filter(({ contract }) =>
    parts.some((part) => contract[part]),
  )

it.each(callsWith('params', 'query', 'body'))(
  '$name answers bad input without a 500',
  async ({ name, allows, contract }) => {
    const { input, caller } = await prepare({ name, allows })
    for (const [index, { part, spoil, ...field }] of spoilings(contract).entries()) {
      const property = fc.asyncProperty(badValuesFor(field.name, field.shape), async (bad) => {
        // An empty segment is another path, and moving the clock by years would only be slow.
        if (
          part === 'params' ? `${bad}`.trim() === '' : field.name === 'advance_hours' && bad > 0 && bad < 1e5
        )
          return
        const { status, text } = await send(name, caller, { ...input, [part]: spoil(input[part], bad) })
        expect(status, `${field.name}: ${text}`).toBeLessThan(500)
      })
      await fc.assert(property, {
        seed: SEED + index + name.length,
        numRuns: RUNS_PER_FIELD,
        endOnFailure: true,
      })
    }
    // Whatever was accepted must not break the job that follows it.
    await advance(0)
  },
)

it.each(callsWith('body'))(
  '$name refuses deep nesting, and an endless body after 1 MB',
  async ({ name, allows }) => {
    const { input, caller } = await prepare({ name, allows })
    const deep = '['.repeat(200_000) + ']'.repeat(200_000)
    expect((await send(name, caller, { ...input, body: deep })).status).toBe(422)

    const { stream, taken } = endlessBody('{"name":"')
    expect((await send(name, caller, { ...input, body: stream })).status).toBe(413)
    expect(taken.bytes).toBeLessThan(2 * LIMITS.jsonBodyBytes)
  },
)

it.each(callsWith('files'))(
  '$name refuses a form that is empty, cut short, of rubbish or endless',
  async ({ name, allows, contract }) => {
    const { input, caller } = await prepare({ name, allows })
    const opening = `--b\r\nContent-Disposition: form-data; name="${contract.files}"; filename="a.csv"\r\n\r\n`
    const asForm = (body) => ({
      ...input,
      body,
      headers: { 'content-type': 'multipart/form-data; boundary=b' },
    })
    const rubbish = Buffer.from(fc.sample(fc.uint8Array({ minLength: 500 }), { seed: SEED, numRuns: 1 })[0])
    for (const request of [
      ...[{}, new FormData(), formWith('other'), formWith(contract.files, rubbish)].map((body) => ({
        ...input,
        body,
      })),
      asForm(`${opening}cut`),
    ]) {
      expect([400, 409, 415, 422]).toContain((await send(name, caller, request)).status)
    }

    const { stream, taken } = endlessBody(opening)
    expect([413, 422]).toContain((await send(name, caller, asForm(stream))).status)
    expect(taken.bytes).toBeLessThan(LIMITS.photoBytes + 2 * LIMITS.jsonBodyBytes)
  },
)
