import { describe, expect, test } from 'vitest'
import { notSavedMessage } from '@/lib/listings/messages'
import { draftProblems, listingProblems } from '@/lib/listings/validation'

const equipmentProblems = (fields) => listingProblems(fields, 'equipment')
const studioProblems = (fields) => listingProblems(fields, 'location')

const location = { suburb: 'Darwin', post_code: '0800', coords: { lat: -12.46, long: 130.84 } }
const listing = { name: 'RØDE kit', category_id: 0, price: 10, photos: ['photo'], location }
const gear = {
  ...listing,
  brand: 'RØDE',
  model: 'NTG5',
  quantity: 1,
  condition: 'good',
  kit: [{ name: '1/4"-20 adapter', quantity: 2 }],
  details: 'Includes 16-35 24-70 70-200 at f/2.8',
  replacement_value: 700,
}
const studio = { ...listing, height: 3.5, floor_space: 80.5, space: 12, overview: 'x'.repeat(30) }

const PHONE = 'Call me on 0412 345 678 to arrange a time'
const messages = (problems) => problems.map(({ message }) => message)
const places = (problems) => problems.map(({ page, label }) => `${page} ${label}`)

describe('publishing gear', () => {
  test('complete gear in category 0 at the lowest price has no problems', () => {
    expect(equipmentProblems(gear)).toEqual([])
  })

  test('an empty form names each required field and its page', () => {
    expect(places(equipmentProblems({}))).toEqual([
      '1 Listing name',
      '2 Category',
      '3 Brand',
      '3 Model',
      '3 Quantity',
      '3 Condition',
      '3 Equipment details',
      '3 Replacement Value',
      '4 Price',
      '5 Photos',
      '6 Address',
    ])
  })

  test('null is the same as missing', () => {
    const nulls = Object.fromEntries(Object.keys(gear).map((field) => [field, null]))
    expect(equipmentProblems(nulls)).toEqual(equipmentProblems({}))
  })

  test.each([
    [{ details: `${'x'.repeat(29)} \u200B ` }, 'The minimum length of the character Equipment details is 30'],
    [{ details: PHONE }, 'Equipment details should not contain URLs and contact information'],
    [{ name: PHONE }, 'Title should not contain URLs and contact information'],
    [{ brand: 'example.com' }, 'Brand should not contain URLs and contact information'],
    [{ kit: [{ name: PHONE, quantity: 1 }] }, 'Kit Items should not contain URLs and contact information'],
    [{ kit: [{ name: 'Battery' }] }, 'Kit Items each need a name and a quantity'],
    [{ kit: [{ name: ' ', quantity: 1 }] }, 'Kit Items each need a name and a quantity'],
    [{ quantity: 0 }, 'Quantity is required'],
    [{ price: 9 }, 'The minimum Price is $10'],
    [{ is_deposit: true, deposit: 0 }, 'Deposit is required'],
    [{ photos: [] }, 'At least one photo is required'],
    [{ location: null }, 'Location is required'],
    [{ location: { ...location, post_code: '' } }, 'You have to choose one saburb from the list'],
  ])('%j can be a draft but not public: %s', (change, message) => {
    expect(messages(equipmentProblems({ ...gear, ...change }))).toEqual([message])
    expect(draftProblems({ ...gear, ...change }, 'equipment')).toEqual([])
  })

  test('the private pickup notes may hold a phone number', () => {
    expect(equipmentProblems({ ...gear, pickup_address: PHONE, pickup_hours: PHONE })).toEqual([])
  })
})

describe('publishing a studio', () => {
  test('a complete studio has no problems', () => {
    expect(studioProblems(studio)).toEqual([])
  })

  test('an empty form names each required field and its page', () => {
    expect(places(studioProblems({}))).toEqual([
      '1 Listing name',
      '2 Category',
      '3 Ceiling height',
      '3 Floor space',
      '3 Number of people',
      '3 Ceiling overview',
      '5 Price',
      '6 Photos',
      '7 Address',
    ])
  })

  test.each([
    ['overview', 'Bright', 3, 'The minimum length of the character Overview is 30'],
    ['overview', PHONE, 3, 'Overview should not contain URLs and contact information'],
    ['parking', PHONE, 3, 'Parking notes contains URLs or contact details'],
    ['house_rules', PHONE, 3, 'House rules should not contain URLs and contact information'],
    ['amenties', ['Wi-Fi', PHONE], 4, 'Amenities should not contain URLs and contact information'],
    [
      'location',
      { ...location, address: PHONE },
      7,
      'Address should not contain URLs and contact information',
    ],
  ])('%s of %j is refused', (field, value, page, message) => {
    expect(studioProblems({ ...studio, [field]: value })).toMatchObject([{ field, page, message }])
  })
})

describe('saving a draft', () => {
  test('a title is enough', () => {
    expect(draftProblems({ name: '📷' }, 'equipment')).toEqual([])
  })

  test('values at their limits are accepted', () => {
    expect(
      draftProblems(
        {
          name: '📷'.repeat(120),
          details: 'x'.repeat(5000),
          price: 100_000,
          photos: Array(20).fill('photo'),
        },
        'equipment',
      ),
    ).toEqual([])
  })

  test.each([
    ['Title is required', { name: ' \u200B' }],
    ['Title can be at most 120 characters', { name: 'x'.repeat(121) }],
    ['Equipment details can be at most 5,000 characters', { details: 'x'.repeat(5001) }],
    ['Pickup hours can be at most 300 characters', { pickup_hours: 'x'.repeat(301) }],
    ['A listing can have at most 20 photos', { photos: Array(21).fill('photo') }],
    ['A listing can have at most 100 kit items', { kit: Array(101).fill({ name: 'Clamp', quantity: 1 }) }],
    ['Price must be between 0 and 100,000', { price: 100_001 }],
    ['Quantity must be between 0 and 100,000', { quantity: -1 }],
    ['Price must be a whole number', { price: 10.5 }],
    ['Blocked dates must be real dates in the form DD/MM/YYYY', { blocked_days: ['31/02/2027'] }],
  ])('draft or public: %s', (message, change) => {
    expect(messages(draftProblems({ ...gear, ...change }, 'equipment'))).toEqual([message])
    expect(messages(equipmentProblems({ ...gear, ...change }))).toEqual([message])
  })

  test("a studio's problems are on the studio's pages", () => {
    expect(places(draftProblems({ ...studio, overview: 'x'.repeat(5001), price: -1 }, 'location'))).toEqual([
      '3 Ceiling overview',
      '5 Price',
    ])
    expect(places(draftProblems({ name: 'Loft', blocked_days: ['soon'] }, 'location'))).toEqual([
      '8 Blocked dates',
    ])
  })
})

test('a refused save lists the fields, and offers a draft only when publishing', () => {
  const problems = equipmentProblems({ ...gear, brand: '', price: 5 })
  const refusal = 'The listing is not saved.\nIncorrect fields: Brand, Price.'
  expect(notSavedMessage(problems, 'draft')).toBe(refusal)
  expect(notSavedMessage(problems, 'public')).toBe(
    `${refusal}\nYou must fill in the required fields, or save the listing as a draft.`,
  )
})
