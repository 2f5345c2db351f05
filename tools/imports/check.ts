// Checks the direction of every import in the packages' sources, and that only patches reach into DSH.
// It prints only what is wrong.
import { globSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { privateNamesIn, privateUsesIn } from './private.ts'
import { importsOf, problemOf } from './rules.ts'

const PACKAGES = join(import.meta.dirname, '../../packages')

const read = (file: string): string => readFileSync(join(PACKAGES, file), 'utf8')

function report(file: string, problem: string): void {
  console.error(`packages/${file}: ${problem}.`)
  process.exitCode = 1
}

// Each package by itself, because a glob does not follow the links that pnpm makes.
const declarations = globSync('host/node_modules/@deepseek-ai/*', { cwd: PACKAGES }).flatMap(folder =>
  globSync('lib/**/*.d.ts', { cwd: realpathSync(join(PACKAGES, folder)) }).map(file => join(folder, file)),
)
const privateNames = privateNamesIn(declarations.map(read))
if (privateNames.size === 0) report('host', "DSH's declarations were not found. Install the dependencies")

// The testing package is no part of a plugin, and its probe must look inside DSH.
for (const file of globSync('*/src/**/*.{ts,tsx}', { cwd: PACKAGES, exclude: ['testing'] })) {
  const source = read(file)
  for (const each of importsOf(file, source)) {
    const problem = problemOf(each)
    if (problem) report(file, `the import of ${each.specifier} ${problem}`)
  }
  for (const use of privateUsesIn(file, source, privateNames)) {
    report(file, `${use}. Only a patch in packages/host/src/patches may reach into DSH`)
  }
}
