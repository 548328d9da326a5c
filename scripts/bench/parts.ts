import { compareThroughput, percentile, timeEach, type Ask } from './load'
import { measureMemory } from './measure-memory'
import { measureFirstVisit } from './measure-pages'
import { measureSockets } from './measure-sockets'
import type { Questions } from './questions'
import { ms, perSecond, report } from './report'

const SEARCHES = { warmUp: 300, timed: 1000 }

interface Bench {
  url: string
  pid: number
  questions: Questions
  /** Search's 95th percentile on the small catalogue. */
  smallSearchMs: number
  soakMinutes: number
}

const searching = (questions: Questions) => (): Ask => ({
  path: '/api/products/filter',
  body: questions.search(),
})

export async function searchLatency(url: string, questions: Questions) {
  const times = await timeEach(url, searching(questions), SEARCHES.warmUp + SEARCHES.timed)
  return percentile(times.slice(SEARCHES.warmUp), 0.95)
}

async function search({ url, questions, smallSearchMs }: Bench) {
  const largeMs = await searchLatency(url, questions)
  const growth = largeMs / smallSearchMs
  report(
    'Search p95, small then large catalogue',
    `${ms(smallSearchMs)}, ${ms(largeMs)}: ${growth.toFixed(1)}×`,
    {
      is: 'at most 3×',
      isMet: growth <= 3,
    },
  )

  const { baseline: health, subject: searches } = await compareThroughput(
    url,
    () => ({ path: '/api/health' }),
    searching(questions),
  )
  const figure = `${perSecond(searches)} against ${perSecond(health)}: 1/${(health / searches).toFixed(1)}`
  report('Search throughput against /api/health', figure, {
    is: 'at least 1/6',
    isMet: searches >= health / 6,
  })
}

async function listing({ url, questions }: Bench) {
  const { baseline: about, subject: pages } = await compareThroughput(
    url,
    () => ({ path: '/about' }),
    () => ({ path: questions.listingPath() }),
  )
  const figure = `${perSecond(pages)} against ${perSecond(about)}: ${Math.round((100 * pages) / about)}%`
  report('Listing page throughput against /about', figure, {
    is: 'at least 60%',
    isMet: pages >= 0.6 * about,
  })
}

async function sockets({ url }: Bench) {
  const [few = NaN, many = NaN] = await measureSockets(url, [20, 2000])
  report('Message p95, 20 then 2,000 sockets', `${ms(few)}, ${ms(many)}: ${(many / few).toFixed(1)}×`, {
    is: 'at most 2×',
    isMet: many <= 2 * few,
  })
}

async function pages({ url, questions }: Bench) {
  const paths = Object.entries({
    home: '/',
    search: '/search?name=sony+a7',
    listing: questions.listingPath(),
  })
  for (const [name, path] of paths) {
    const { kilobytes, layoutShift } = await measureFirstVisit(url + path)
    report(`JavaScript: ${name}`, `${kilobytes.toFixed(1)} kB`, {
      is: 'at most 200 kB',
      isMet: kilobytes <= 200,
    })
    report('  layout shift', layoutShift.toFixed(3), { is: 'at most 0.02', isMet: layoutShift <= 0.02 })
  }
}

async function memory(bench: Bench) {
  const { questions, soakMinutes } = bench
  const searchPage = () => ({ path: `/search?name=${encodeURIComponent(questions.search().name)}` })
  const listingPage = () => ({ path: questions.listingPath() })
  const mix = [
    () => ({ path: '/' }),
    searchPage,
    listingPage,
    listingPage,
    searching(questions),
    searching(questions),
  ]
  let asked = 0
  const next = () => (mix[asked++ % mix.length] ?? listingPage)()

  const { peak, early, late } = await measureMemory(bench, next, soakMinutes)
  const megabytes = (value: number) => `${Math.round(value)} MB`
  report(`Memory over ${soakMinutes} minutes: peak`, megabytes(peak), {
    is: 'at most 500 MB',
    isMet: peak <= 500,
  })
  report('  second quarter, last quarter', `${megabytes(early)}, ${megabytes(late)}`, {
    is: 'within 5%',
    isMet: late <= 1.05 * early,
  })
}

export const PARTS = { search, listing, pages, sockets, memory }
