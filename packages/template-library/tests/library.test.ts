import { Context } from '@deepseek-ai/cordis'
import { expect, it } from 'vitest'
import { Library } from '../src/library.ts'

it('caches the catalogues of the folders in use, and not of every worktree that there has been', async () => {
  const config = { templates: [] }
  const library = new Library(
    new Context(),
    () => config,
    () => undefined,
  )
  const [project, worktree] = [await library.templatesIn('/project'), await library.templatesIn('/worktree')]
  for (let number = 0; number < 200; number++) {
    await library.templatesIn(`/worktree-${number}`)
    expect(await library.templatesIn('/project')).toBe(project)
  }

  expect(await library.templatesIn('/worktree')).not.toBe(worktree)
})
