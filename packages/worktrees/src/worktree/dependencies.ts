// What a child installs is ignored by git, so it is no part of its work. Whoever runs that work needs it all the same.
import { realpath } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { ifMissing, isInside } from '../files.ts'
import { snapshot } from '../git/snapshot.ts'
import { bring } from './equip.ts'
import { findIncludes, type IncludeSettings, isVirtualEnv } from './includes.ts'
import type { Owner } from './names.ts'
import type { WorktreeStore } from './store.ts'
import type { Layer } from './take-in.ts'
import type { Worktree } from './worktree.ts'

const MANIFEST =
  /^(?:package(?:-lock)?\.json|pnpm-lock\.yaml|(?:yarn|bun|uv|poetry)\.lock|pyproject\.toml|requirements.*\.txt)$/

const manifestsOf = ({ changes }: Layer): string[] =>
  changes.flatMap(({ path, after }) => (MANIFEST.test(basename(path)) && after?.id) || [])

async function installedIn(worktree: Worktree, settings: IncludeSettings): Promise<string[]> {
  const { brought } = await worktree.scan('child', scan => snapshot(scan).then(() => findIncludes(scan, settings)))
  const found: string[] = []
  for (const path of brought) {
    const isVenv = await isVirtualEnv(join(worktree.checkout, path)).catch(() => false)
    if (isVenv || settings.disposable.includes(basename(path))) found.push(path)
  }
  return found
}

/** If the layers change a manifest, the child gets their packages in place of its parent's. Where two differ, the last wins. */
export async function takeDependencies(
  store: WorktreeStore,
  owner: Owner,
  layers: readonly Layer[],
  settings: IncludeSettings,
): Promise<void> {
  const manifests = layers.flatMap(manifestsOf).join(' ')
  if (manifests === '') return
  await store.use(owner, async worktree => {
    if (worktree.state.manifests === manifests) return worktree
    const replaced = new Set<string>()
    for (const layer of layers.filter(each => manifestsOf(each).length > 0).toReversed()) {
      await store.use(layer, async source => {
        const paths = await installedIn(source, settings)
        for (const path of paths.filter(each => !replaced.has(each))) {
          replaced.add(path)
          // The child may have put a link on the way.
          const folder = await realpath(dirname(join(worktree.checkout, path))).catch(ifMissing)
          if (folder && isInside(worktree.checkout, folder)) await store.trash.put(join(folder, basename(path)))
        }
        await bring(worktree, paths, settings, source.checkout)
        return source
      })
    }
    await worktree.save({ manifests })
    return worktree
  })
}
