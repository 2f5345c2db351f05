import { releaseOf, shareInstalls } from './index.ts'

export default function setUp(): () => void {
  // Fetches DSH now, so that no two workers do.
  releaseOf()
  return shareInstalls()
}
