import type { Installation } from './installation'

interface Command {
  /** `<file>` is required and `[file]` is not. */
  argument?: string
  summary: string
  flags?: Record<string, string>
  /** Gives what to print. Each loads its own code, so that `--help` and a bad setting answer at once. */
  run(
    installation: Installation,
    argument: string | undefined,
    flags: Set<string>,
  ): Promise<string | undefined>
}

export const COMMANDS = new Map(
  Object.entries<Command>({
    start: {
      summary: 'Migrate the database, seed the demo, serve the site and run its jobs',
      flags: {
        'no-jobs': 'leave the jobs to `kitaroo worker`',
        dev: 'compile pages on demand, from a checkout',
      },
      async run(installation, _, flags) {
        const { start } = await import('./start')
        return void (await start(installation, { isDev: flags.has('dev'), runsJobs: !flags.has('no-jobs') }))
      },
    },
    worker: {
      summary: 'Run jobs without serving the site (needs PostgreSQL)',
      run: async (installation) => (await import('./work')).work(installation),
    },
    migrate: {
      summary: 'Bring the database up to date',
      run: async (installation) => (await import('./chores')).migrate(installation),
    },
    backup: {
      argument: '[file]',
      summary: 'Save the database and every stored file in one .tar.gz',
      run: async (installation, file) => (await import('./backup/backup')).backup(installation, file),
    },
    restore: {
      argument: '<file>',
      summary: 'Fill an empty database and storage from a backup',
      flags: { 'keep-files': 'allow storage that already holds files' },
      run: async (installation, file = '', flags) =>
        (await import('./backup/restore')).restore(installation, file, flags.has('keep-files')),
    },
    'grant-operator': {
      argument: '<email>',
      summary: 'Make a member an operator',
      flags: { revoke: 'take the role away instead' },
      run: async (installation, email = '', flags) =>
        (await import('./chores')).grantOperator(installation, email, !flags.has('revoke')),
    },
    'load-suburbs': {
      argument: '[file]',
      summary: 'Replace the suburbs with the built-in ones, or with those in a CSV file',
      run: async (installation, file) => (await import('./chores')).loadSuburbs(installation, file),
    },
    'retry-jobs': {
      summary: 'Queue again the jobs that used up their retries',
      run: async (installation) => (await import('./chores')).retryJobs(installation),
    },
    doctor: {
      summary: 'Check the settings and each service that they name',
      run: async (installation) => (await import('./doctor/doctor')).doctor(installation),
    },
  }),
)
