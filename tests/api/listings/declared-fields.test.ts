import { parse } from 'csv-parse/sync'
import { expect, it } from 'vitest'
import { byName, FIELDS, isPlain, NAMES_BY_TYPE } from '@/lib/listings/declarations'
import { ok } from '../../support/call-api'
import { csvOf, download, importSheet } from '../../support/inventory'
import { draftGear, publishGear, publishStudio } from '../../support/listings'
import { newMember, startSite } from '../../support/site'

const site = startSite()

/** No two fields get the same value, so one that is stored in another's column shows. */
function samples(names, from) {
  return byName(names, (name) => {
    const number = from + names.indexOf(name)
    const text = `Sample ${number}, which is long enough to publish`
    const ofKind = { line: text, paragraphs: text, count: number, dollars: number, measure: number + 0.5 }
    return { ...ofKind, flag: true, labels: [text] }[FIELDS[name].kind]
  })
}

const stored = async (owner, id) => (await ok('GET', `/api/settings/listings/${id}`, owner)).fields

it.each([
  ['equipment', publishGear],
  ['location', publishStudio],
])('stores each plain field of type %s, and shows it unless it is private', async (type, publish) => {
  const owner = await newMember()
  const fields = samples(NAMES_BY_TYPE[type].filter(isPlain), 10)
  const listing = await publish(owner, fields)

  expect(await stored(owner, listing.id)).toMatchObject(fields)
  for (const [name, value] of Object.entries(fields))
    expect(listing[name], name).toEqual(FIELDS[name].isPrivate ? undefined : value)
})

it('exports and imports each field that declares a spreadsheet column', async () => {
  const owner = await newMember()
  const names = Object.keys(FIELDS).filter((name) => FIELDS[name].sheet)
  const [before, after] = [samples(names, 10), samples(names, 50)]
  const id = await draftGear(owner, { ...before, is_deposit: true })

  const [row] = parse(await download(owner, 'export', 'csv'), { bom: true, columns: true })
  expect(names.map((name) => row[FIELDS[name].sheet.headings[0]])).toEqual(Object.values(before).map(String))

  const headings = names.map((name) => FIELDS[name].sheet.headings.at(-1))
  await importSheet(
    site,
    owner,
    csvOf([
      ['ID', ...headings],
      [id, ...Object.values(after)],
    ]),
  )
  expect(await stored(owner, id)).toMatchObject(after)
})
