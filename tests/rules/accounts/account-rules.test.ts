import { describe, expect, test } from 'vitest'
import {
  emailProblem,
  nameProblem,
  normaliseEmail,
  passwordProblem,
  publicName,
} from '@/lib/accounts/account-rules'
import { normalisePhone } from '@/lib/accounts/phone'

describe('e-mail addresses', () => {
  test('case and surrounding space do not count', () => {
    expect(normaliseEmail(' Sam@Example.com\n')).toBe('sam@example.com')
  })

  test.each([' Sam@Example.com ', "sam.o'neil+gear@student.example.edu.au"])('%j is valid', (email) => {
    expect(emailProblem(email)).toBeNull()
  })

  test.each([
    '',
    'sam',
    'sam@example',
    '@example.com',
    'sam@example.com@example.com',
    'sam lee@example.com',
    'sam..lee@example.com',
    'sam@example..com',
    'sam@-example.com',
    'sam,kim@example.com',
    'Sam <sam@example.com>',
  ])('%j is not', (email) => {
    expect(emailProblem(email)).toBe('Email is not valid')
  })

  test('an address too long to deliver is not valid', () => {
    expect(emailProblem(`${'a'.repeat(243)}@example.com`)).toBe('Email is not valid')
  })
})

describe('passwords', () => {
  test.each(['Abcdefg1', 'Été à Noël 2027!'])('%j is accepted', (password) => {
    expect(passwordProblem(password)).toBeNull()
  })

  test.each(['', 'Abcdef1', 'abcdefg1', 'ABCDEFG1', 'Abcdefgh'])('%j is too weak', (password) => {
    expect(passwordProblem(password)).toBe(
      'Must contain a number, upper case. Minimum length is 8 characters',
    )
  })

  test('200 characters is the most', () => {
    expect(passwordProblem('A1'.padEnd(200, 'a'))).toBeNull()
    expect(passwordProblem('A1'.padEnd(201, 'a'))).toBe('Maximum length is 200 characters')
  })
})

describe('names', () => {
  test.each(['Zoë', 'Nguyễn', "O'Neil", 'O’Neil', 'Mary-Jane van Dyk', '李', 'प्रिया'])(
    '%s is accepted',
    (name) => {
      expect(nameProblem(name)).toBeNull()
    },
  )

  test.each(['Sam2', '<b>', '--', '📷'])('%s is refused', (name) => {
    expect(nameProblem(name)).toBe('Use only letters, apostrophes, spaces and hyphens')
  })

  test('a name is neither blank nor endless', () => {
    expect(nameProblem(' \u200B')).toBe('Name is required')
    expect(nameProblem('a'.repeat(61))).toBe('Maximum length is 60 characters')
  })

  test.each([
    ['Nguyễn', 'Zoë N.'],
    ['van Dyk', 'Zoë V.'],
    ['’t Hart', 'Zoë T.'],
    ['𠮷田', 'Zoë 𠮷.'],
    ['', 'Zoë'],
  ])('the public sees Zoë %j as %s', (last, shown) => {
    expect(publicName('Zoë', last)).toBe(shown)
  })
})

describe('phone numbers', () => {
  test.each([
    '0412 345 678',
    '0412-345-678',
    '412345678',
    '+61412345678',
    '61 412 345 678',
    '+61 (0) 412 345 678',
    '+610412345678',
    '+61+61 412 345 678',
    '0011 61 412 345 678',
    '\u202A+61\u00A0412\u2011345\u2011678\u202C',
  ])('%j is stored as +61412345678', (text) => {
    expect(normalisePhone(text)).toBe('+61412345678')
  })

  test('a landline keeps its area code', () => {
    expect(normalisePhone('(03) 9123 4567')).toBe('+61391234567')
  })

  test.each(['', '+61', '0412 345 67', '0412 345 6789', '+61 412 345 67', '+64 21 123 4567', '0412 345 67x'])(
    '%j is refused',
    (text) => {
      expect(normalisePhone(text)).toBeNull()
    },
  )
})
