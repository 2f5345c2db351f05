// Children that are steered, stopped, closed and deleted, with the whole suite installed.
import { include, shareHost } from '../rig/shared.ts'

shareHost()
include(import.meta.glob('./lifecycle/*.ts'))
