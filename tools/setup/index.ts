// Gets what a command of ./run needs, or says in one message what it could not get.
import { lineNamed, testedRelease } from './dsh.ts'
import { pythonTools } from './python.ts'
import { setUpSystem } from './system.ts'

try {
  const isForUnit = process.argv.includes('--for-unit-tests')
  if (!isForUnit) testedRelease(lineNamed(process.env.E2E_DSH))
  if (isForUnit || process.argv.includes('--for-tests')) {
    setUpSystem(isForUnit ? 'unit' : 'all')
    pythonTools()
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
