import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { searchWords } from '@/server/listings/words/search-words'
import { otherForms } from '@/server/listings/words/word-forms'
import { wordsMeantBy } from '@/server/search/typos'
import { checkProperty } from '../../support/check-property'

describe('search words', () => {
  it.each([
    ['RØDE NTG5', ['rode', 'ntg5']],
    ['24-70mm f/2.8', ['24', '70', '2.8']],
    ['50mmF1.8', ['50', '1.8']],
    ['70-200 mm f/4.0', ['70', '200', 'f4']],
    ['5D Mark IV', ['5d', '4']],
    ['5dmk4', ['5d', '4']],
    ['α7R III', ['a7r', '3']],
    ['a7riii', ['a7r3']],
    ['a7 siii', ['a7s3']],
    ['Denmark 2 div', ['denmark', '2', 'div']],
    ['Fuji lav mics', ['fujifilm', 'lavalier', 'microphone']],
    ['V-lock', ['vmount']],
    ['C-stand. 100%', ['c', 'stand', '100']],
    ['O’Connor', ['oconnor']],
    ['( 📷 )', []],
  ])('reads %s', (text, words) => expect(searchWords(text)).toEqual(words))

  it('never holds a character that means something in a text query', () => {
    const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }))
    checkProperty(
      fc.property(text, (typed) => searchWords(typed).every((word) => /^[^\s'\\:&|]+$/.test(word))),
    )
  })
})

describe('singulars and plurals', () => {
  it.each([
    ['lenses', 'lens'],
    ['tripods', 'tripod'],
    ['batteries', 'battery'],
    ['battery', 'batteries'],
  ])('lets %s stand for %s', (word, form) => expect(otherForms(word)).toContain(form))

  it('leaves model names alone', () => expect(['eos', 'xh2s'].flatMap(otherForms)).toEqual([]))
})

describe('typos', () => {
  const known = ['canon', 'carbon', 'sony', 'gimbal', 'tripod', 'fx30', 'dji']

  it.each([
    ['cannon', ['canon']],
    ['soyn', ['sony']],
    ['tripd', ['tripod']],
    ['gimble', ['gimbal']],
    ['fx60', []],
    ['dij', []],
    ['canvas', []],
  ])('takes %s for %j', (typed, meant) => expect(wordsMeantBy(typed, known)).toEqual(meant))
})
