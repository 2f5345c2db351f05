/** The package that brings each of the suite's options. One that is not installed cannot declare that itself. */
const PACKAGES = new Map([
  ['after', 'pipelines'],
  ['check', 'checks'],
  ['context', 'fork'],
  ['isolation', 'worktrees'],
  ['items', 'batches'],
  ['schema', 'structured-results'],
])

export function missingPackageOf(option: string): string | undefined {
  const folder = PACKAGES.get(option)
  return folder && `${JSON.stringify(option)} needs the package @dsh-subagent-suite/${folder}, which is not installed.`
}
