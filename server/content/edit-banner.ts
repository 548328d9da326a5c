import { eq } from 'drizzle-orm'
import type { EditableBanner } from '@/lib/api/contracts/admin-content'
import type { Member } from '@/server/accounts'
import { recordAction } from '@/server/audit'
import { conflict, invalid } from '@/server/platform/http/refusal'
import type { Runtime } from '@/server/platform/runtime'
import { BANNER_KEY } from './banner'
import { findPost } from './blog'
import { refuseWithContentService } from './content-service'
import { banners } from './tables'

const ONLY_ID = 1

export async function editBanner(runtime: Runtime, operator: Member, edit: EditableBanner) {
  refuseWithContentService(runtime)
  const { message, slug, is_shown: isShown, version } = edit
  if (isShown && !(await findPost(runtime, slug))) throw invalid('slug', 'Choose a published post')

  const changes = { message, slug, isShown, version: version + 1 }
  await runtime.db.transaction(async (tx) => {
    const saved = await (version === 0
      ? tx
          .insert(banners)
          .values({ id: ONLY_ID, ...changes })
          .onConflictDoNothing()
          .returning()
      : tx.update(banners).set(changes).where(eq(banners.version, version)).returning())
    if (saved.length === 0) throw conflict('Another operator saved the banner while you were editing it')

    await recordAction(runtime, tx, operator, {
      action: isShown ? 'Edited the banner' : 'Hid the banner',
      subject: { type: 'content', id: 'banner', label: 'Banner' },
      detail: message,
    })
    await runtime.memo.forget(tx, BANNER_KEY)
  })
  return { ...edit, version: changes.version }
}
