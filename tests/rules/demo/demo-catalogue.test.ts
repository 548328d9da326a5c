import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import { listingProblems } from '@/lib/listings/validation'
import { DEMO_LISTINGS, DEMO_MEMBERS } from '@/server/demo/catalogue'
import { drawPicture } from '@/server/demo/pictures'
import { STARTER_CATEGORIES } from '@/server/listings/starter-categories'

describe('the starter categories', () => {
  it('repeat no id or slug', () => {
    expect(new Set(STARTER_CATEGORIES.map(({ id }) => id)).size).toBe(STARTER_CATEGORIES.length)
    expect(new Set(STARTER_CATEGORIES.map(({ slug }) => slug)).size).toBe(STARTER_CATEGORIES.length)
  })
})

describe('the demo catalogue', () => {
  it('holds only listings that can be published, each in a category of its kind', () => {
    for (const { type, fields, categorySlug, suburb, postCode } of DEMO_LISTINGS) {
      const category = STARTER_CATEGORIES.find(({ slug }) => slug === categorySlug)
      const complete = {
        ...fields,
        category_id: category?.id,
        photos: ['cover'],
        location: { suburb, post_code: postCode, coords: { lat: -37.8, long: 144.98 } },
      }
      const problems = listingProblems(complete, type)

      expect({ name: fields.name, type: category?.type, problems }).toEqual({
        name: fields.name,
        type,
        problems: [],
      })
    }
  })

  it('says where and when each listing is handed over', () => {
    expect(DEMO_LISTINGS.filter(({ fields }) => !fields.pickup_address || !fields.pickup_hours)).toEqual([])
  })

  it('is owned by every member but the student and the operator', () => {
    const owners = DEMO_MEMBERS.filter(({ student, operator }) => !student && !operator)

    expect(new Set(DEMO_LISTINGS.map(({ ownerKey }) => ownerKey))).toEqual(
      new Set(owners.map(({ key }) => key)),
    )
  })

  it('never puts two covers of one subject side by side', () => {
    const covers = DEMO_LISTINGS.map(({ pictures }) => pictures[0]?.subject)

    expect(covers.filter((subject, index) => subject === covers[index + 1])).toEqual([])
  })
})

describe('the demo pictures', () => {
  const pictures = DEMO_LISTINGS.flatMap((listing) => listing.pictures)
  const onePerSubject = new Map(pictures.map((picture) => [picture.subject, picture]))

  it.each([...onePerSubject.values()])('draws $subject at full size', async (picture) => {
    const svg = drawPicture(picture)
    const { info } = await sharp(Buffer.from(svg)).raw().toBuffer({ resolveWithObject: true })

    expect(svg).not.toMatch(/NaN|Infinity|undefined/)
    expect(info).toMatchObject({ width: 1200, height: 900 })
  })
})
