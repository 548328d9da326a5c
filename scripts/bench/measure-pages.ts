import { gzipSync } from 'node:zlib'
import { chromium } from '@playwright/test'
import lighthouse from 'lighthouse'
import { findChromium } from '../../e2e/support/find-chromium'
import { freePort } from '../cluster/free-port'
import { percentile } from './load'

const RUNS = 5

/** Gzip kilobytes of every script that a new visitor's browser fetches before they touch the page. */
export async function measureJavaScript(url: string) {
  const browser = await chromium.launch({ executablePath: findChromium() })
  const page = await browser.newPage()
  const scripts: Promise<Buffer>[] = []
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body())
  })
  await page.goto(url, { waitUntil: 'networkidle' })
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0)
  await browser.close()
  return bytes / 1000
}

/** Each run has a new browser, so each is a first visit. */
async function audit(url: string) {
  const port = await freePort()
  const args = [`--remote-debugging-port=${port}`]
  const browser = await chromium.launch({ executablePath: findChromium(), args })
  const result = await lighthouse(url, { port, logLevel: 'error' }).finally(() => browser.close())
  if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse could not audit ${url}.`)
  return result.lhr
}

type Report = Awaited<ReturnType<typeof audit>>

function failedAudits({ categories, audits }: Report) {
  const counted = Object.values(categories).flatMap(({ id, auditRefs }) =>
    id === 'performance' ? [] : auditRefs,
  )
  return counted.filter(({ id, weight }) => weight > 0 && audits[id]?.score === 0).map(({ id }) => id)
}

function summarise(reports: Report[]) {
  const median = (read: (report: Report) => number | null | undefined) =>
    percentile(
      reports.map((report) => read(report) ?? NaN),
      0.5,
    )
  const score = (category: string) =>
    Math.round(100 * median(({ categories }) => categories[category]?.score))
  return {
    performance: score('performance'),
    accessibility: score('accessibility'),
    bestPractices: score('best-practices'),
    seo: score('seo'),
    layoutShift: median(({ audits }) => audits['cumulative-layout-shift']?.numericValue),
    failed: [...new Set(reports.flatMap(failedAudits))],
  }
}

/** Medians of five mobile runs. The pages take turns, so that a slow spell falls on all alike. */
export async function measureLighthouse(urls: string[]) {
  const pages = urls.map((url) => ({ url, reports: [] as Report[] }))
  for (let run = 0; run < RUNS; run++) {
    for (const { url, reports } of pages) reports.push(await audit(url))
  }
  return pages.map(({ reports }) => summarise(reports))
}
