/** The spelling that we keep, and what else the trade calls it. A space in those also stands for a hyphen or nothing. */
const TRADE_TERMS: Record<string, string[]> = {
  '50 1.8': ['nifty fifty'],
  blackmagic: ['bmd', 'blackmagic design'],
  'blackmagic pocket cinema camera': ['bmpcc'],
  camera: ['cam', 'cams'],
  cinema: ['cine'],
  colour: ['color'],
  cyclorama: ['cyc', 'cyclo', 'infinity wall', 'infinity cove'],
  fujifilm: ['fuji', 'fuji film'],
  gimbal: ['stabiliser', 'stabilizer'],
  gm: ['g master'],
  'green screen': ['chroma key'],
  hasselblad: ['hassy', 'blad'],
  lavalier: ['lav', 'lavs', 'lapel'],
  lens: ['lense'],
  mft: ['m43', 'm4/3', 'micro four thirds', 'micro 4/3'],
  microphone: ['mic', 'mics'],
  nd: ['neutral density'],
  olympus: ['oly'],
  panasonic: ['pana', 'panny'],
  polariser: ['polarizer', 'cpl'],
  speedlight: ['speed lite', 'speed light'],
  tripod: ['sticks'],
  'variable nd': ['vnd'],
  vmount: ['v mount', 'v lock'],
}

/** A digit may touch the term, as in "bmpcc6k". */
const patternFor = (spellings: string[]) =>
  new RegExp(`(?<!\\p{L})(?:${spellings.join('|').replaceAll(' ', '[ -]?')})(?!\\p{L})`, 'gu')

const REWRITES = Object.entries(TRADE_TERMS).map(([kept, others]) => ({ kept, pattern: patternFor(others) }))

/** Takes folded text. */
export const unifyTradeTerms = (text: string) =>
  REWRITES.reduce((unified, { kept, pattern }) => unified.replace(pattern, ` ${kept} `), text)
