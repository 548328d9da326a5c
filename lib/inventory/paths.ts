import { withParameters } from '@/lib/search/url-parameters'

/** Apart from `routes`, which every public page loads. */
export const IMPORT_PATH = '/listings/import'

export const draftGridPath = ({ search, page }: { search?: string; page?: number } = {}) =>
  withParameters(`${IMPORT_PATH}/photos`, { search, page })
