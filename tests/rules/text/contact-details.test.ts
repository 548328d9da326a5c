import { expect, test } from 'vitest'
import { hasContactDetails } from '@/lib/text/contact-details'

test.each([
  'call 0412 345 678',
  'call0412345678',
  'Text me.0412-345-678',
  '0412.345.678',
  '0412–345–678',
  '0 4 1 2 3 4 5 6 7 8',
  '04\u200B12 345 678',
  '０４１２３４５６７８',
  '+61 412 345 678',
  '+61 (0)412 345 678',
  '61 412 345 678',
  '412 345 678',
  '412345678',
  '(03) 9123 4567',
  '1300 123 456',
  '1800 12 34 56',
  '+64 21 123 4567',
  '(555) 123-4567',
  'Sony FX3 0412 345 678 7 days a week',
  'sam@example.com',
  'Sam.Lee+gear@example.studio',
  'sam (at) example (dot) com',
  'sam at example dot com',
  'https://example.test/gear',
  'www.example.studio',
  'example.com.au',
  'EXAMPLE.COM',
  'see example.net.',
  'example.photography',
  'example.me/sam',
])('%j is flagged', (text) => {
  expect(hasContactDetails(text)).toBe(true)
})

test.each([
  '',
  'Includes 16-35 24-70 70-200 at f/2.8',
  'Zooms: 24-70 70-200',
  '100-400 200-600',
  '24-70+70-200 100-400',
  'Primes 24 35 50 85 135',
  'ISO 100-102400, native 800 12800',
  'Heads of 300 600 1200 watts',
  'Cards: 128 256 512',
  'ND 0.3 0.6 0.9 1.2 1.5',
  'Filters 67 72 77 82 95',
  'Dimmable 2700-6500K, 1800-20000K',
  '4096x2160 or 1920 1080 120',
  '6144 x 3456',
  '4K@60fps.Great in low light',
  '1080p@59.94fps',
  '$50 @ f/2.8',
  'Pelican 1510 1535 1650',
  'SEL2470GM2, ILCE-7SM3 and NP-FZ100',
  'Part SEL123456789',
  '1/4"-20 and 3/8"-16',
  'Uploads to Frame.io',
  'Great lens.Comes with a hood',
  'sharp lens.comes with caps',
  'Has a bag.Net weight 2 kg',
  'Ask first.Audio gear too',
  'Big room.Studio lights included',
  'Free from 04-03-2027 10:30',
  '08.03.2027 - 10.03.2027',
  'Open 0800-1700, 7 days',
  'Replacement $12,500.00',
  'Darwin NT 0800',
])('%j passes', (text) => {
  expect(hasContactDetails(text)).toBe(false)
})

test.each(['a', '1', '1 ', 'a.', 'a@', '( '])('a number is still found after a great many %j', (filler) => {
  expect(hasContactDetails(`${filler.repeat(100_000)}, call 0412 345 678`)).toBe(true)
})
