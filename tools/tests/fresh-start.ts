// Runs before each unit test file that shares its process, and undoes what the last file left.
import { vi } from 'vitest'

vi.resetModules()
vi.useRealTimers()
vi.unstubAllEnvs()
vi.unstubAllGlobals()
