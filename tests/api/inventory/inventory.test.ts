import { eq } from 'drizzle-orm'
import { strToU8, unzipSync, strFromU8, zipSync } from 'fflate'
import { beforeAll, describe, expect, it } from 'vitest'
import { inventoryWriting } from '@/server/inventory'
import { CATEGORY_ICONS } from '@/server/listings'
import { categories } from '@/server/listings/tables'
import { call, ok } from '../../support/call-api'
import {
  csvOf,
  download,
  IMPORT,
  importSheet,
  preview,
  sendSheet,
  TABLE,
  xlsxOf,
} from '../../support/inventory'
import { draftGear, draftStudio, publishGear, uploadPhoto } from '../../support/listings'
import { newMember, startSite } from '../../support/site'

const site = startSite()

const [HEADER, CAMERA, MICROPHONE] = TABLE
const CLEAN = csvOf(TABLE)

const withCells = (row, cells) => row.map((cell, index) => cells[HEADER[index]] ?? cell)
const numbered = (count) =>
  csvOf([['Name'], ...Array.from({ length: count }, (_, index) => [`Stand ${index}`])])
const stored = (owner, id) => ok('GET', `/api/settings/listings/${id}`, owner)
const ownListings = (owner) => call('GET', '/api/settings/listings', owner)
const errorsOf = async (owner, rows) => (await preview(owner, csvOf(rows))).map(({ errors }) => errors)

const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('–', '\x96'), 'latin1')

async function editedXlsx(edit) {
  const files = unzipSync(await xlsxOf({ Gear: TABLE }))
  const path = 'xl/worksheets/sheet1.xml'
  return Buffer.from(zipSync({ ...files, [path]: strToU8(edit(strFromU8(files[path]))) }, { level: 1 }))
}

describe('the preview', () => {
  let owner, clean
  beforeAll(async () => {
    owner = await newMember()
    clean = await preview(owner, CLEAN)
  })

  it("gives each row's listing and writes nothing", async () => {
    expect(clean).toMatchObject([
      {
        row: 2,
        errors: [],
        action: 'create',
        listing: { details: CAMERA[11], is_deposit: true, deposit: 1200 },
      },
      {
        row: 3,
        errors: [],
        warnings: [],
        listing: {
          ...{ name: 'RØDE NTG5 boom kit', category_id: 40, brand: 'RØDE', model: 'NTG5', quantity: 3 },
          ...{ condition: 'good', price: 35, is_deposit: false, replacement_value: 850 },
          location: { suburb: 'Darwin', post_code: '0800' },
        },
      },
    ])
    expect((await ownListings(owner)).meta.total).toBe(0)
    expect(await ok('GET', IMPORT, owner)).toBeNull()
  })

  it.each([
    ['a byte-order mark', () => `\uFEFF${CLEAN}`],
    ['UTF-16 with tabs', () => Buffer.from(`\uFEFF${csvOf(TABLE, { delimiter: '\t' })}`, 'utf16le')],
    ['UTF-16, big end first', () => Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
    ['Windows-1252', () => windows1252(CLEAN)],
    [
      'semicolons and CRLF',
      () => csvOf(TABLE, { delimiter: ';', record_delimiter: 'windows', quoted: true }),
    ],
    [
      'a title and blank rows',
      () => `"Stock, March"\n\n${csvOf([HEADER, [], CAMERA, HEADER.map(() => ''), MICROPHONE])}`,
    ],
    ['a row of units', () => csvOf([HEADER, ['', '', '', '', '-', '', '$', '($)'], CAMERA, MICROPHONE])],
    ['invisible strays', () => CLEAN.replace('Sony FX6 kit', 'Sony\u00A0FX6\0 kit\u200B ')],
    ['its header printed twice', () => csvOf([HEADER, CAMERA, HEADER, MICROPHONE])],
    ['columns in another order', () => csvOf(TABLE.map((row) => row.toReversed()))],
    [
      'other cases and spellings',
      () =>
        csvOf([
          withCells(HEADER, { Name: ' ITEM ', Price: 'price ($)', 'Replacement value': 'replacement_value' }),
          withCells(CAMERA, {
            Category: 'CAMERA',
            Condition: 'EXCELLENT',
            Deposit: '$1,200.00',
            Suburb: 'north melbourne',
          }),
          withCells(MICROPHONE, { Postcode: 800 }),
        ]),
    ],
    [
      'XLSX behind a cover tab',
      () =>
        xlsxOf({
          Cover: [
            ['Name', 'Hire Co'],
            ['Year', 2027],
          ],
          Gear: [['Stock'], HEADER, CAMERA, withCells(MICROPHONE, { Postcode: 800 })],
        }),
    ],
  ])('reads the same listings from a sheet with %s', async (_, save) => {
    const rows = await preview(owner, await save())
    expect(rows.map(({ listing }) => listing)).toEqual(clean.map(({ listing }) => listing))
    expect(rows.flatMap(({ errors }) => errors)).toEqual([])
  })

  it('numbers rows as a spreadsheet does, and names the columns that it ignores', async () => {
    const { data } = await sendSheet(
      owner,
      'Stock\n\nName,Details,Price (weekly)\nA,"two\nlines",5\n,,\n\nB 7" monitor',
    )
    expect(data.rows.map(({ row, listing }) => [row, listing.name, listing.price])).toEqual([
      [4, 'A', null],
      [7, 'B 7" monitor', null],
    ])
    expect(data.ignored_columns).toEqual(['Price (weekly)'])
    expect(data.rows[0].warnings).toContain('Brand is required')
  })

  it.each([
    [{ Suburb: "O'Connor", Postcode: '' }, "could be O'Connor ACT 2602 or O'Connor WA 6163"],
    [{ Postcode: '3000' }, 'is not in postcode 3000. We know North Melbourne VIC 3051'],
    [{ Suburb: 'Atlantis' }, 'is not one that we know'],
    [{ Postcode: '30511' }, 'must be four digits'],
    [{ Price: '1.200' }, 'could mean 1200 or 1.2'],
    [{ Price: 100_001 }, 'Price must be between 0 and 100,000'],
    [{ Category: 'Photo studios' }, 'is not one of ours'],
    [{ Condition: 'Mint' }, 'must be New, Excellent, Good or Fair'],
    [{ Name: '' }, 'Name is required'],
    [{ Name: 'x'.repeat(121) }, 'Name can be at most 120 characters'],
    [{ Name: 'TOTAL' }, 'a row of totals'],
  ])('names the problem with %o', async (cells, problem) => {
    expect(await errorsOf(owner, [HEADER, withCells(CAMERA, cells), MICROPHONE])).toEqual([
      [expect.stringContaining(problem)],
      [],
    ])
  })

  it('takes a state to settle a suburb', async () => {
    const rows = await preview(owner, 'Name,Suburb,State\nA,Richmond,Victoria\nB,Richmond TAS,')
    expect(rows.map(({ listing }) => listing.location.post_code)).toEqual(['3121', '7025'])
  })

  it('names a name that comes twice, a slipped row and a failed formula', async () => {
    const twice = [expect.stringContaining('Rows 2 and 3 have the same name')]
    expect(
      await errorsOf(owner, [
        ['Name', 'Price'],
        ['Tripod', 20],
        ['TRIPOD', 30],
        ['Dolly', '$1', '200'],
      ]),
    ).toEqual([twice, twice, [expect.stringContaining('more cells than the header')]])
    const failed = await editedXlsx((xml) =>
      xml.replace(/<c r="H2".*?<\/c>/, '<c r="H2" t="e"><v>#REF!</v></c>'),
    )
    expect((await preview(owner, failed))[0].errors).toEqual(['Deposit “#REF!” is not a number'])
  })

  it.each([
    ['nothing in it', () => '', 'is empty'],
    ['no header', () => csvOf([CAMERA]), 'No header row'],
    ['only a header', () => download(owner, 'template', 'xlsx'), 'no rows under its header'],
    [
      'two columns for one field',
      () => 'Name,Price,Day rate\nA,1,2',
      '“Price” and “Day rate” each mean Price',
    ],
    ['two inventories', () => xlsxOf({ North: TABLE, South: TABLE }), '“North” and “South” each hold'],
    ['an open quote', () => 'Name,Price\nA,10\n"B,20\nC,30', 'row 3 is never closed'],
    ['a picture in it', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not a CSV or XLSX'],
    ['unmarked UTF-16', () => Buffer.from(CLEAN, 'utf16le').swap16(), 'UTF-16 without a byte-order mark'],
    ['half a workbook', async () => (await xlsxOf({ Gear: TABLE })).subarray(0, 900), 'damaged'],
    [
      'a value in the furthest cell',
      () =>
        editedXlsx((xml) =>
          xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>$&'),
        ),
      'five million cells',
    ],
    ['5,001 rows', () => numbered(5001), 'at most 5,000 rows'],
    ['more than 5 MB', () => Buffer.alloc(5 * 2 ** 20 + 1, 'a'), 'at most 5 MB'],
    [
      'a workbook that inflates hugely',
      () => editedXlsx((xml) => xml + ' '.repeat(61 * 2 ** 20)),
      'the limit is 60 MB',
    ],
  ])('refuses a file with %s', async (_, make, reason) => {
    expect(await sendSheet(owner, await make())).toMatchObject({
      status: 422,
      message: expect.stringContaining(reason),
    })
  })

  it('takes 5,000 rows, and refuses a call without a file', async () => {
    expect(await preview(owner, numbered(5000))).toHaveLength(5000)
    expect((await call('POST', IMPORT, { ...owner, body: {} })).status).toBe(422)
  })
})

describe('an import', () => {
  it('makes drafts, skips rows with problems, and changes nothing the second time', async () => {
    const owner = await newMember()
    const sheet = `\uFEFF${csvOf([...TABLE, withCells(CAMERA, { Name: 'Odd', Price: 'POA' })])}`
    expect(await importSheet(site, owner, sheet)).toMatchObject({
      ...{ status: 'finished', total: 3, created: 2, skipped: 1 },
      skipped_rows: [{ row: 4, name: 'Odd', errors: ['Price “POA” is not a number'] }],
    })
    const [microphone] = (await ownListings(owner)).data
    expect(await stored(owner, microphone.id)).toMatchObject({
      status: 'draft',
      fields: { name: 'RØDE NTG5 boom kit', location: { post_code: '0800' } },
    })
    expect(String(await download(owner, 'export', 'csv'))).toContain(',Darwin,0800,')
    expect(await importSheet(site, owner, sheet)).toMatchObject({ created: 0, updated: 0, unchanged: 2 })
  })

  it.each(['csv', 'xlsx'])('changes nothing when given its own %s export', async (format) => {
    const owner = await newMember()
    await importSheet(site, owner, CLEAN)
    await publishGear(owner, {
      name: '=1+1',
      brand: '@home',
      model: "'-3 ND",
      details: '+ A cage, a handle, cards\n- and cables',
    })
    await draftGear(owner, { name: "'=1+1", is_deposit: true, location: null, category_id: 0, model: '' })
    await draftGear(owner, { name: 'Sony FX6 kit', model: '#N/A _x000D_ <b>&amp;' })
    await draftStudio(owner)

    const exported = await download(owner, 'export', format)
    if (format === 'csv') expect(String(exported)).toMatch(/^'=1\+1,Mirrorless cameras,'@home,/m)
    else expect(strFromU8(unzipSync(exported)['xl/worksheets/sheet1.xml'])).not.toContain('<f>')
    expect(await importSheet(site, owner, exported)).toMatchObject({ total: 5, unchanged: 5 })
  })

  it('updates by ID, else by name, and only the columns that the sheet has', async () => {
    const owner = await newMember()
    const live = await publishGear(owner, { is_deposit: true, deposit: 300, pickup_address: '1 Errol St' })
    const draft = await draftGear(owner, { name: 'Light' })
    const before = await stored(owner, live.id)
    const sheet = csvOf([
      ['ID', 'Name', 'Price'],
      [live.id, 'Renamed', 150],
      ['', 'LIGHT', ''],
    ])

    expect((await preview(owner, sheet))[0].changes).toEqual([
      { heading: 'Name', from: 'Sony FX3', to: 'Renamed' },
      { heading: 'Price', from: '100', to: '150' },
    ])
    expect(await importSheet(site, owner, sheet)).toMatchObject({ created: 0, updated: 2 })
    const after = await stored(owner, live.id)
    expect(after.status).toBe('public')
    expect(after.fields).toEqual({ ...before.fields, name: 'Renamed', price: 150 })
    expect((await stored(owner, draft)).fields).toMatchObject({ name: 'LIGHT', price: null, brand: 'Sony' })
  })

  it("never guesses a listing, touches another's or spoils a live one", async () => {
    const owner = await newMember()
    const theirs = await draftGear(await newMember())
    const live = await publishGear(owner, { name: 'Live' })
    const [twin, otherTwin] = [
      await draftGear(owner, { name: 'Twin' }),
      await draftGear(owner, { name: 'twin' }),
    ]
    const rows = [
      [theirs, 'Theirs', 20],
      ['', 'Twin', 20],
      [live.id, 'Live', 5],
      [twin, 'A', 20],
      [twin, 'B', 20],
    ]

    expect((await errorsOf(owner, [['ID', 'Name', 'Price'], ...rows])).flat()).toEqual([
      expect.stringContaining(`None of your gear has the ID “${theirs}”`),
      expect.stringContaining(`Say which in an ID column: ${twin} or ${otherTwin}`),
      'The minimum Price is $10, as this listing is live',
      expect.stringContaining('Rows 5 and 6 are for the same listing'),
      expect.stringContaining('Rows 5 and 6 are for the same listing'),
    ])
  })

  it('skips a row whose listing went live or was deleted while it waited', async () => {
    const owner = await newMember()
    const [published, deleted] = [await draftGear(owner), await draftGear(owner)]
    await sendSheet(
      owner,
      csvOf([
        ['ID', 'Price'],
        [published, ''],
        [deleted, 50],
      ]),
      '',
    )
    await ok('POST', '/api/settings/listings/public', { ...owner, body: { ids: [published] } })
    await ok('DELETE', `/api/settings/listings/${deleted}`, owner)
    await site.runtime.jobs.drain()

    expect((await ok('GET', IMPORT, owner)).skipped_rows.map(({ errors }) => errors)).toEqual([
      ['The minimum Price is $10'],
      ['This listing could not be found'],
    ])
    expect((await stored(owner, published)).fields.price).toBe(100)
  })

  it("makes the drafts around one whose category has gone, in the sheet's order", async () => {
    const [owner, operator] = [await newMember(), await newMember({ operator: true })]
    const body = { title: 'Smoke machines', type: 'equipment', icon: CATEGORY_ICONS[0], parent_id: null }
    await ok('POST', '/api/admin/categories', { ...operator, body })
    const sheet = csvOf([
      ['Name', 'Category', 'Brand', 'Suburb'],
      ['First', 'Audio', 'Zaxcom', 'Darwin 0800'],
      ['Hazer', 'Smoke machines', 'Antari', 'Darwin 0800'],
      ['Last', 'Lenses', 'ZAXCOM', 'North Melbourne'],
    ])
    const { data } = await sendSheet(owner, sheet, '')
    await site.runtime.db.delete(categories).where(eq(categories.id, data.rows[1].listing.category_id))
    await site.runtime.jobs.drain()

    expect(await ok('GET', IMPORT, owner)).toMatchObject({
      created: 2,
      skipped_rows: [{ row: 3, errors: ['Choose a category from the list'] }],
    })
    expect(String(await download(owner, 'export', 'csv'))).toMatch(
      /^First,Audio,Zaxcom,.*,Darwin,0800,.*\r?\nLast,Lenses,Zaxcom,.*,North Melbourne,3051,/m,
    )
  })

  it('writes each row once, however it is sent, restarted or repeated', async () => {
    const owner = await newMember()
    const answers = await Promise.all([1, 2].map(() => sendSheet(owner, numbered(60), '')))
    expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 409])

    await site.restart()
    const repeat = () => inventoryWriting.run(site.runtime, { ownerId: owner.profile.id })
    await Promise.all([repeat(), repeat(), site.runtime.jobs.drain()])
    await site.runtime.jobs.drain()
    expect(await ok('GET', IMPORT, owner)).toMatchObject({ status: 'finished', created: 60 })
    expect((await ownListings(owner)).meta.total).toBe(60)
  })

  it('can be stopped', async () => {
    const owner = await newMember()
    await sendSheet(owner, CLEAN, '')
    expect(await ok('DELETE', IMPORT, owner)).toMatchObject({ status: 'stopped' })
    await site.runtime.jobs.drain()
    expect((await ownListings(owner)).meta.total).toBe(0)
    expect(await importSheet(site, owner, CLEAN)).toMatchObject({ created: 2 })
  })
})

describe('finishing drafts', () => {
  const setPhotos = (member, id, photos) =>
    call('POST', `/api/settings/listings/${id}/photos`, { ...member, body: { photos } })

  it('publishes those that are ready, and none that was taken off on purpose', async () => {
    const owner = await newMember()
    await importSheet(site, owner, CLEAN)
    const [microphone, camera] = (await ownListings(owner)).data
    const retired = await publishGear(owner)
    await ok('POST', '/api/settings/listings/draft', { ...owner, body: { ids: [retired.id] } })
    const photo = await uploadPhoto(owner)

    expect((await setPhotos(await newMember(), camera.id, [photo.id])).status).toBe(404)
    expect((await setPhotos(owner, microphone.id, [photo.id])).data).toEqual({
      photos: [photo],
      problems: [],
    })
    expect(await ok('POST', '/api/settings/listings/publish-ready', owner)).toEqual({
      published: 1,
      remaining: 1,
    })
    expect((await ok('GET', `/api/products/${microphone.id}`)).location.post_code).toBe('0800')
    expect((await stored(owner, retired.id)).status).toBe('draft')
    expect((await setPhotos(owner, microphone.id, [])).status).toBe(422)
  })
})
