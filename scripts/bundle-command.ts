import { chmod, rm } from 'node:fs/promises'
import { build } from 'esbuild'

await rm('dist/chunks', { recursive: true, force: true })
await build({
  entryPoints: ['server/cli.ts'],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  // Lazy imports stay lazy, so `--help` and a bad setting answer without loading Next or a database.
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
})
await chmod('dist/cli.js', 0o755)
