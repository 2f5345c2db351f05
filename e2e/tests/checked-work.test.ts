import { include } from '../rig/shared.ts'
import { shareHostInTop } from './projects-support.ts'

shareHostInTop()
include(import.meta.glob('./checked-work/*.ts'))
