/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_SPELLINGS: Record<string, string> = {
  ø: 'o',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  đ: 'd',
  ð: 'd',
  ł: 'l',
  þ: 'th',
  ı: 'i',
}

const UNSPLIT_LETTER = new RegExp(`[${Object.keys(PLAIN_SPELLINGS).join('')}]`, 'g')
const ACCENT = /[\u0300-\u036f]/g

/** Lower case without accents, for comparing: "RØDE" and "rode" fold to the same text. */
export const foldText = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENT, '')
    .replace(UNSPLIT_LETTER, (letter) => PLAIN_SPELLINGS[letter] ?? letter)
    .normalize('NFC')
