// What a user sees and does in the browser.
import { include, shareHost } from '../rig/shared.ts'

shareHost()
include(import.meta.glob('./page/*.ts'))
