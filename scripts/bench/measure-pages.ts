import { gzipSync } from 'node:zlib'
import { chromium, devices } from '@playwright/test'
import { findChromium } from '../../e2e/support/find-chromium'

/** Runs in the page. */
function sumLayoutShifts() {
  const observer = new PerformanceObserver(() => {})
  observer.observe({ type: 'layout-shift', buffered: true })
  return observer.takeRecords().reduce((sum, shift) => sum + ('value' in shift ? Number(shift.value) : 0), 0)
}

/** What a new visitor's phone fetches in gzip kilobytes of script, and how far the page shifts, before it is touched. */
export async function measureFirstVisit(url: string) {
  const browser = await chromium.launch({ executablePath: findChromium() })
  const page = await browser.newPage(devices['Pixel 7'])
  const scripts: Promise<Buffer>[] = []
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body())
  })
  await page.goto(url, { waitUntil: 'networkidle' })
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0)
  const layoutShift = await page.evaluate(sumLayoutShifts)
  await browser.close()
  return { kilobytes: bytes / 1000, layoutShift }
}
