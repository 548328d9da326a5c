import { apiRoute } from '@/server/flows/api-route'
import { findImportProgress, importSheet, stopImport } from '@/server/inventory'

export const POST = apiRoute('POST /api/settings/listings/import', ({ runtime, member, request, query }) =>
  importSheet(runtime, member, request, { isDryRun: query.dry_run === '1' || query.dry_run === 'true' }),
)

export const GET = apiRoute('GET /api/settings/listings/import', ({ runtime, member }) =>
  findImportProgress(runtime.db, member.id),
)

export const DELETE = apiRoute('DELETE /api/settings/listings/import', ({ runtime, member }) =>
  stopImport(runtime.db, member.id),
)
