import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { cleanLine, cleanParagraphs } from '@/lib/text/clean-text'
import { foldText } from '@/lib/text/fold-text'
import { slugify } from '@/lib/text/slug'
import { checkProperty } from '../../support/check-property'

const awkward = fc.constantFrom(
  '\0',
  '\n',
  '\r',
  ' ',
  '\u200D',
  '\uFE0F',
  '\uD83D',
  '\uDCF7',
  '👩',
  '1',
  'a',
  'ی',
)
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: awkward }))

describe('cleaning text', () => {
  test.each([
    'RØDE',
    'f/2.8',
    '1/4"-20',
    'Zoë Nguyễn',
    '<b>100%</b> $1',
    '写真 📷',
    '👩🏽‍🎨',
    '❤️‍🔥',
    '1️⃣',
    '🇦🇺',
    '🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}',
    'می\u200Cخواهم',
  ])('%s survives', (text) => {
    expect(cleanLine(text)).toBe(text)
  })

  test.each([
    '\0',
    '\u001B',
    '\u00AD',
    '\u200B',
    '\u200D',
    '\u202E',
    '\u3164',
    '\uFEFF',
    '\uD83D',
    '\u{E0061}',
  ])('invisible character %# is stripped', (character) => {
    expect(cleanLine(` So${character}ny `)).toBe('Sony')
  })

  test('paragraphs keep their line breaks, and a line keeps its words apart', () => {
    const text = '\nBody\r\n\r\nLens\tcap\n'
    expect(cleanParagraphs(text)).toBe('Body\n\nLens cap')
    expect(cleanLine(text)).toBe('Body Lens cap')
  })

  test('clean text can be stored, and cleaning it again changes nothing', () =>
    checkProperty(
      fc.property(anyText, (text) => {
        const clean = cleanParagraphs(text)
        expect(clean.isWellFormed()).toBe(true)
        expect(clean).not.toContain('\0')
        expect(cleanParagraphs(clean)).toBe(clean)
      }),
    ))
})

test.each([
  ['RØDE', 'rode'],
  ['Zoë Nguyễn', 'zoe nguyen'],
  ['Straße', 'strasse'],
  ['Æon Đặng', 'aeon dang'],
  ['ＦＸ３ f/2.8', 'fx3 f/2.8'],
  ['카메라', '카메라'],
])('%s folds to %s', (text, folded) => {
  expect(foldText(text)).toBe(folded)
})

describe('slugs', () => {
  test.each([
    ['RØDE NTG5', 'rode-ntg5'],
    [' 24-70mm f/2.8 (II) ', '24-70mm-f-2-8-ii'],
    ['Zoë’s Speedlite™', 'zoes-speedlite'],
    ['📷🎥', ''],
  ])('%j becomes %j', (text, slug) => {
    expect(slugify(text)).toBe(slug)
  })

  test('a long title is cut without leaving a hyphen at the end', () => {
    expect(slugify(`${'a'.repeat(79)} camera`)).toBe('a'.repeat(79))
  })

  test('any text gives a slug that needs no escaping', () =>
    checkProperty(
      fc.property(anyText, (text) => {
        expect(slugify(text)).toMatch(/^([a-z0-9]+(-[a-z0-9]+)*)?$/)
      }),
    ))
})
