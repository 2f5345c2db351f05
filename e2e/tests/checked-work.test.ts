import { include } from '../rig/shared.ts'
import { shareHostInTop } from './projects-support.ts'
import { PYTHON_PROJECT } from './worktrees-support.ts'

// DSH is started as from a shell in which one project's environment is active.
const venv = `${PYTHON_PROJECT}/.venv`
shareHostInTop({ VIRTUAL_ENV: venv, PATH: `${venv}/bin:${process.env.PATH}` })
include(import.meta.glob('./checked-work/*.ts'))
