// DSH's web server.
export { rejectionOf } from './fence.ts'
export { addRoute, addUpgradeRoute, whenServing } from './routes.ts'
