// What a user does to subagents without leaving the top session.
import { include, shareHost } from '../rig/shared.ts'

shareHost()
include(import.meta.glob('./top-session/*.ts'))
