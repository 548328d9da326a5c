import { CASE_KINDS, CONSOLE_PAGE_SIZE, type CaseKind } from '@/lib/admin/console'
import { offsetOf, pageOf } from '@/server/platform/http/paging'
import type { Runtime } from '@/server/platform/runtime'
import { enquirySource, identitySource, reportSource } from './member-sources'
import { longHeldSource, moneySources, referredSources, suspensionSource } from './order-sources'
import type { Source } from './source'

async function openSources({ db, clock }: Runtime) {
  const sources: Record<CaseKind, Source> = {
    ...(await referredSources(db, clock.now())),
    ...(await moneySources(db)),
    long_held: await longHeldSource(db, clock.now()),
    suspension: suspensionSource,
    report: reportSource,
    identity: identitySource,
    enquiry: enquirySource,
  }
  return Promise.all(
    CASE_KINDS.map(async (kind) => ({ kind, source: sources[kind], count: await sources[kind].count(db) })),
  )
}

const totalOf = (kinds: { count: number }[]) => kinds.reduce((sum, { count }) => sum + count, 0)

export const countQueue = async (runtime: Runtime) => totalOf(await openSources(runtime))

/** A page can hold only cases that are among the first so many of their own kind, so no more are read. */
export async function readQueue(runtime: Runtime, { filter, page }: { filter?: CaseKind; page: number }) {
  const kinds = await openSources(runtime)
  const wanted = kinds.filter(({ kind }) => !filter || kind === filter)
  const offset = offsetOf(page, CONSOLE_PAGE_SIZE)
  const end = offset + CONSOLE_PAGE_SIZE

  const candidates = await Promise.all(wanted.map(({ source }) => source.oldest(runtime.db, end)))
  const cases = candidates.flat().sort((a, b) => a.since.localeCompare(b.since))
  return {
    cases: pageOf(cases.slice(offset, end), totalOf(wanted), page, CONSOLE_PAGE_SIZE),
    counts: kinds.map(({ kind, count }) => ({ kind, count })),
    total: totalOf(kinds),
  }
}
