import { expect, it } from 'vitest'
import { isNameOnDocument } from '@/server/accounts/identity/is-name-on-document'

/** Each name is written `given|family`. */
function matches(member, document) {
  const [firstName, lastName] = member.split('|')
  const [first_name, last_name] = document.split('|').map((part) => part || null)
  return isNameOnDocument({ firstName, lastName }, { first_name, last_name })
}

it.each([
  ['case', 'Sam|Lee', 'SAM|LEE'],
  ['a middle name left out', 'Sam|Lee', 'Sam Robert|Lee'],
  ['going by a middle name', 'Robert|Lee', 'Sam Robert|Lee'],
  ['accents', 'Zoë|Nguyễn', 'ZOE|NGUYEN'],
  ['letters with a stroke', 'Soren|Dang', 'Søren|Đặng'],
  ['hyphens', 'Mary-Anne|Smith-Jones', 'MARY ANNE|SMITH JONES'],
  ['names run together', 'Xiaoming|Wang', 'XIAO MING|WANG'],
  ['apostrophes and full stops', "D’Arcy|O'Brien St. Clair", 'DARCY|O BRIEN ST CLAIR'],
  ['the family name first', 'Wang|Xiao Ming', 'Xiaoming|Wang'],
  ['a middle name in the other field', 'Van An|Nguyen', 'An|Nguyen Van'],
  ['a whole name in one field', 'Siti|Aminah', '|SITI AMINAH'],
  ['another script', 'प्रिया|शर्मा', 'प्रिया|शर्मा'],
])('allows for %s', (_, member, document) => expect(matches(member, document)).toBe(true))

it.each([
  ['a stranger', 'Sam|Lee', 'Alex|Tran'],
  ['a relative', 'Sam|Lee', 'Alex|Lee'],
  ['another family name', 'Sam|Lee', 'Sam|Tran'],
  ['the start of a name', 'Sam|Lee', 'Samantha|Lee'],
  ['initials alone', 'S.|Lee', 'Sam|Lee'],
  ['a name that the document lacks', 'Taylor Sam|Lee', 'Sam|Lee'],
  ['given names alone', 'Mary|Anne', 'Mary Anne|Smith'],
  ['part of a family name', 'Maria|De', 'Maria|De Souza'],
  ['one name used twice', 'Lee|Lee', 'Sam|Lee'],
  ['other vowel signs', 'प्रिया|शर्मा', 'प्रिय|शर्मा'],
  ['a document without a name', '.|.', '|'],
])('leaves %s to a person', (_, member, document) => expect(matches(member, document)).toBe(false))
