import { mkdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { freePort } from '../cluster/free-port'
import { launch } from '../cluster/processes'

const FILES = {
  'next.config.mjs': 'export default { typescript: { ignoreBuildErrors: true } }',
  'postcss.config.mjs': 'export default { plugins: {} }',
  'app/layout.js': 'export default ({ children }) => <html lang="en"><body>{children}</body></html>',
  'app/page.js': 'export default () => <h1>Nothing</h1>',
}

/** Builds and serves the least that this version of Next can. It is made under the package, to share its modules. */
export async function serveEmptyPage(packageRoot: string) {
  const folder = join(packageRoot, '.data', 'empty-page')
  await mkdir(join(folder, 'app'), { recursive: true })
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(folder, name), text)

  const next = (...words: string[]) =>
    launch(process.execPath, [join(packageRoot, 'node_modules/next/dist/bin/next'), ...words], {
      cwd: folder,
      env: { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
    })
  const { status, stdout, stderr } = await next('build').ended
  if (status !== 0) throw new Error(`The empty page did not build:\n${stdout}${stderr}`)

  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const server = next('start', '-H', '127.0.0.1', '-p', String(port))
  await server.until(async () => (await fetch(url)).ok)
  return { url, remove: () => server.stop().then(() => rm(folder, { recursive: true })) }
}
